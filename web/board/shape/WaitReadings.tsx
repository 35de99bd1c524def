import type { Analysis } from "haisai";
import type { JSX } from "preact";
import { Term } from "../../components/Term.tsx";
import { Groups } from "../Call.tsx";
import { Tiles } from "../Tile.tsx";
import { tilesOf } from "../tile-text.ts";
import { t } from "./messages.ts";
import styles from "./readings.module.css";

const Named = ({ entry: [name, help] }: { entry: [string, string] }): JSX.Element => <Term help={help}>{name}</Term>;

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
              <Named entry={t.compounds[name]} />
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
              <Named entry={t.shapes[shape]} />
              {form !== "standard" && <small> {t.forms[form]}</small>}
            </span>
            <Tiles tiles={waits} wrap />
          </div>
        </li>
      ))}
    </ul>
  );
}
