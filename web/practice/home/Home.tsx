import type { Drill, DrillProgress, PracticeProgress } from "haisai";
import type { JSX } from "preact";
import { goalLine } from "../../board/goal/label.ts";
import { Tile } from "../../board/Tile.tsx";
import { haisai } from "../../client/module.ts";
import { AppLink } from "../../components/AppLink.tsx";
import { Chart } from "../../components/Chart.tsx";
import { Segmented } from "../../components/controls.tsx";
import { Fold } from "../../components/Fold.tsx";
import { t as glossary } from "../../glossary/messages.ts";
import { SavedGoal } from "../../goal/SavedGoal.tsx";
import { formatPercent } from "../../i18n/numbers.ts";
import { writeRules } from "../../state/rules-link.ts";
import { practiceLevel, practicePlayers, savedGoal } from "../../state/settings.ts";
import { Backup } from "../backup/Backup.tsx";
import { LevelChoice } from "../LevelChoice.tsx";
import { t } from "../messages.ts";
import { dayAt } from "../state/days.ts";
import { practiceParams } from "../state/link.ts";
import { answers } from "../state/record.ts";
import { drillTable } from "../state/table.ts";
import { useNow } from "./clock.ts";
import { DailyCard } from "./DailyCard.tsx";
import styles from "./Home.module.css";
import { MissedCard } from "./MissedCard.tsx";

const EMBLEMS: Record<Drill, string> = {
  discard: "9m",
  "push-fold": "0p",
  call: "7z",
  riichi: "1s",
  "last-round": "2z",
  waits: "3s",
  scoring: "1p",
};
/** The package takes no longer list. */
const LATEST_ANSWERS = 100_000;
const ROW_HEIGHT = 44;

function DrillLink({ drill, answered, right }: DrillProgress): JSX.Element {
  return (
    <AppLink to={practiceParams({ drill, level: practiceLevel.value })} class={`card ${styles.drillLink}`}>
      <Tile tile={EMBLEMS[drill]} silent />
      <span>
        <strong>{t.drills[drill]}</strong> <small>{t.drillHelp[drill]}</small>
      </span>
      {answered > 0 && <small class={styles.tally}>{t.tally(right, answered)}</small>}
    </AppLink>
  );
}

function ProgressChart({ drills, formAnswers }: PracticeProgress): JSX.Element | null {
  const begun = drills.filter(({ answered }) => answered > 0);
  if (begun.length === 0) return null;
  // The latest answers stand one above the other, at the right.
  const points = begun.flatMap(({ drill, trend }) =>
    trend.map((share, place) => ({ name: t.drills[drill], share, ago: place + 1 - trend.length })),
  );
  const latest = points.filter(({ ago }) => ago === 0);
  const channels = { x: "ago", y: "share", fy: "name" };
  return (
    <section class="card progress" aria-label={t.progress}>
      <Chart
        title={t.progress}
        height={ROW_HEIGHT * begun.length + 8}
        draw={(plot) => ({
          margin: 4,
          marginLeft: 96,
          marginRight: 44,
          x: { axis: null, domain: [Math.min(1 - formAnswers, ...points.map(({ ago }) => ago)), 0] },
          y: { axis: null, domain: [0, 1] },
          fy: { label: null, domain: latest.map(({ name }) => name), padding: 0.3, axis: "left" },
          marks: [
            plot.ruleY([0, 1], { stroke: "var(--line)" }),
            plot.areaY(points, { ...channels, fill: "var(--accent-soft)" }),
            plot.line(points, { ...channels, stroke: "var(--accent)", strokeWidth: 2 }),
            plot.dot(latest, { ...channels, fill: "var(--accent)", r: 3 }),
            plot.text(latest, {
              fy: "name",
              frameAnchor: "right",
              dx: 42,
              fill: "var(--text)",
              fontWeight: 600,
              text: ({ share }) => formatPercent(share, 0),
            }),
          ],
        })}
      >
        {t.progressHelp(formAnswers)}
      </Chart>
    </section>
  );
}

export function Home(): JSX.Element {
  const today = dayAt(useNow());
  const latest = answers.value.slice(-LATEST_ANSWERS);
  const isOfTable = ({ players = 4 }: { players?: number | undefined }): boolean => players === practicePlayers.value;
  const progress = haisai.practiceProgress(latest.filter(isOfTable), today);
  const { streak } = latest.every(isOfTable) ? progress : haisai.practiceProgress(latest, today);
  return (
    <div class={styles.practiceHome}>
      <div class={`stack ${styles.sets}`}>
        <DailyCard day={today} streak={streak} />
        <MissedCard />
      </div>
      <section class={`stack ${styles.drills}`} aria-label={t.endless}>
        <div class="row">
          <h2>{t.endless}</h2>
          <LevelChoice level={practiceLevel.value} />
        </div>
        {progress.drills.map((each) => (
          <DrillLink key={each.drill} {...each} />
        ))}
        <Fold
          class="card"
          summary={
            <>
              {t.drillTable}{" "}
              <small>
                {t.players[practicePlayers.value]}
                {drillTable.value.goal && ` · ${goalLine(savedGoal.value as string)}`}
              </small>
            </>
          }
        >
          <Segmented
            label={t.playerCount}
            choices={([4, 3] as const).map((value) => ({ value, label: t.players[value] }))}
            value={practicePlayers.value}
            onChange={(value) => {
              practicePlayers.value = value;
            }}
          />
          <SavedGoal rules={drillTable.value.rules} />
        </Fold>
        <AppLink
          to={{ view: "reference", ...(drillTable.value.rules && writeRules(drillTable.value.rules)) }}
          class="button quiet"
        >
          {glossary.reference}
        </AppLink>
      </section>
      <div class={`stack ${styles.records}`}>
        <ProgressChart {...progress} />
        <Backup />
      </div>
    </div>
  );
}
