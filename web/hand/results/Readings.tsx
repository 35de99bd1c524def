import type { Analysis } from "haisai";
import type { JSX } from "preact";
import { Groups } from "../../board/Call.tsx";
import { t as shapes } from "../../board/shape/messages.ts";
import styles from "../../board/shape/readings.module.css";
import { t } from "./messages.ts";

export function WinReadings({ analysis, isPart }: { analysis: Analysis; isPart: boolean }): JSX.Element {
  return (
    <section class="card stack">
      <h2>{isPart ? t.partReadings : t.readings(analysis.wins.length)}</h2>
      <ul class={styles.readings}>
        {analysis.wins.map(({ form, groups }) => (
          <li key={groups.join()}>
            <div class="groups">
              <Groups groups={groups} />
            </div>
            {!isPart && <small>{shapes.forms[form]}</small>}
          </li>
        ))}
      </ul>
    </section>
  );
}
