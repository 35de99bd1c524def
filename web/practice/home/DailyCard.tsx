import type { Drill } from "haisai";
import type { JSX } from "preact";
import { haisai } from "../../client/module.ts";
import { AppLink } from "../../components/AppLink.tsx";
import { copyText } from "../../files/clipboard.ts";
import { linkOf } from "../../state/address.ts";
import { t } from "../messages.ts";
import practiceStyles from "../practice.module.css";
import { dateOf } from "../state/days.ts";
import { practiceParams } from "../state/link.ts";
import { dailyMarks } from "../state/record.ts";
import { dateText } from "../times.ts";
import styles from "./DailyCard.module.css";

const drillsOn = (day: number): Drill[] => haisai.dailySet(day).map(({ drill }) => drill);

export function DailyMarks({ day, current }: { day: number; current?: Drill | undefined }): JSX.Element {
  const marks = dailyMarks(day);
  return (
    <ol class={styles.dailyMarks} data-part="daily-marks">
      {drillsOn(day).map((drill) => {
        const right = marks[drill];
        return (
          <li key={drill} data-right={right?.toString()} aria-current={drill === current ? "step" : undefined}>
            <span class={practiceStyles.dailyDrill}>{t.drills[drill]}</span>
            <span class="visually-hidden">: {right === undefined ? t.toDo : right ? t.right : t.wrong}</span>
          </li>
        );
      })}
    </ol>
  );
}

export function DailyCard({ day, streak = 0 }: { day: number; streak?: number }): JSX.Element {
  const marks = dailyMarks(day);
  const drills = drillsOn(day);
  const done = drills.flatMap((drill) => marks[drill] ?? []);
  const right = done.filter(Boolean).length;
  const link = practiceParams({ set: "daily", day });
  const result = [
    t.dailyResult(dateOf(day), right, drills.length),
    done.map((mark) => (mark ? "🟩" : "🟥")).join(""),
    linkOf(link),
  ];
  const isDone = done.length === drills.length;
  return (
    <section class={styles.daily} data-part="daily" aria-label={t.sets.daily}>
      <div class="row">
        <h2>{t.dailyOf(dateText(day))}</h2>
        {streak > 1 && <span class={styles.streak}>{t.streak(streak)}</span>}
      </div>
      <p class={isDone ? styles.dailyScore : undefined}>{isDone ? t.dailyScore(right, drills.length) : t.dailyHelp}</p>
      <DailyMarks day={day} />
      {isDone ? (
        <div class="row">
          <button type="button" class="button" onClick={() => copyText(result.join("\n"))}>
            {t.copyResult}
          </button>
          <span>{t.tomorrow}</span>
        </div>
      ) : (
        <AppLink to={link} class="button">
          {done.length > 0 ? t.goOnDaily : t.startDaily}
        </AppLink>
      )}
    </section>
  );
}
