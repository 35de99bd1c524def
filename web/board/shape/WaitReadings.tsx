import type { Analysis } from "haisai";
import type { JSX } from "preact";
import { Term } from "../../components/Term.tsx";
import { Groups } from "../Call.tsx";
import { Tiles } from "../Tile.tsx";
import { tilesOf } from "../tile-text.ts";
import { SHAPE_ENTRIES } from "./entries.ts";
import { t } from "./messages.ts";
import styles from "./readings.module.css";

/** A line for each reading, with the finished sets dimmed so that the part that waits stands out. */
export function WaitReadings({ analysis }: { analysis: Pick<Analysis, "compounds" | "readings"> }): JSX.Element {
  return (
    <ul class={`${styles.readings} ${styles.waiting}`}>
      {analysis.compounds.map(({ name, tiles, waits }) => (
        <li key={name + tiles} class="compound">
          <div class="groups">
            <Tiles tiles={tilesOf(tiles)} />
          </div>
          <div class={styles.readingWait}>
            <strong>
              <Term help={t.compounds[name][1]}>{t.compounds[name][0]}</Term>
            </strong>
            <Tiles tiles={waits} wrap />
          </div>
        </li>
      ))}
      {analysis.readings.map(({ form, shape, finished, waiting, waits }) => (
        <li key={`${finished}/${waiting}`}>
          <div class="groups">
            <Groups groups={finished} dimmed />
            <Groups groups={waiting} />
          </div>
          <div class={styles.readingWait}>
            <span>
              <Term entry={SHAPE_ENTRIES[shape]} help={t.shapes[shape][1]}>
                {t.shapes[shape][0]}
              </Term>
              {form !== "standard" && <small> {t.forms[form]}</small>}
            </span>
            <Tiles tiles={waits} wrap />
          </div>
        </li>
      ))}
    </ul>
  );
}
