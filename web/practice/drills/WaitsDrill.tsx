import type { GradedWaits, Tile as TileName } from "haisai";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { WaitReadings } from "../../board/shape/WaitReadings.tsx";
import { Tile, Tiles } from "../../board/Tile.tsx";
import { haisai } from "../../client/module.ts";
import { tileLabel } from "../../i18n/tiles.ts";
import { t } from "../messages.ts";
import drillsStyles from "./drills.module.css";
import { type DrillProps, Felt, Verdict } from "./parts.tsx";
import styles from "./WaitsDrill.module.css";

const OUTCOMES = ["found", "missed", "wrong"] as const;

function Outcomes({ grade }: { grade: GradedWaits }): JSX.Element {
  return (
    <p class={drillsStyles.waitOutcomes}>
      {OUTCOMES.filter((outcome) => grade[outcome].length > 0).map((outcome) => (
        <span key={outcome} data-outcome={outcome}>
          {t.waitOutcomes[outcome]} <Tiles tiles={grade[outcome]} wrap />{" "}
        </span>
      ))}
    </p>
  );
}

export function WaitsDrill({ problem, question, given, onAnswer, onward }: DrillProps<TileName[]>): JSX.Element {
  const [marked, setMarked] = useState<TileName[]>([]);
  const grade = given && haisai.gradeWaits(problem, given);
  const toggle = (tile: TileName): void =>
    setMarked((before) => (before.includes(tile) ? before.filter((each) => each !== tile) : [...before, tile]));
  const check = (): void => {
    onAnswer(marked, haisai.gradeWaits(problem, marked).right).then(() => setMarked([]));
  };
  return (
    <div class={drillsStyles.drill}>
      <Felt position={problem.position} />
      <div class={drillsStyles.drillPanel}>
        <Verdict right={grade?.right} question={[t.questions.waits]} hint={t.hints.waits}>
          {grade && <Outcomes grade={grade} />}
        </Verdict>
        {grade ? (
          <>
            {onward}
            <div class="card stack">
              <h3>{t.readings}</h3>
              <WaitReadings analysis={haisai.analyze(problem.position)} />
            </div>
          </>
        ) : (
          <>
            <fieldset class={styles.waitMarks} aria-label={t.hints.waits}>
              {question.tiles.map((tile, place) => (
                <button
                  key={tile}
                  type="button"
                  class={`tile-button ${styles.waitMark}`}
                  aria-label={tileLabel(tile)}
                  aria-pressed={marked.includes(tile)}
                  data-answer={tile}
                  data-key={place + 1}
                  onClick={() => toggle(tile)}
                >
                  <Tile tile={tile} silent />
                </button>
              ))}
            </fieldset>
            <button
              type="button"
              class={`button primary ${drillsStyles.check}`}
              data-key="enter"
              disabled={marked.length === 0}
              onClick={check}
            >
              {t.check}
            </button>
          </>
        )}
      </div>
    </div>
  );
}
