import type { Analysis } from "haisai";
import type { JSX } from "preact";
import { Term } from "../../components/Term.tsx";
import { Groups } from "../../table/Call.tsx";
import { Tiles } from "../../table/Tile.tsx";
import { tilesOf } from "../../table/tile-text.ts";
import { t } from "./messages.ts";

export function WinReadings({ analysis, isPart }: { analysis: Analysis; isPart: boolean }): JSX.Element {
  return (
    <section class="card stack">
      <h2>{isPart ? t.partReadings : t.readings(analysis.wins.length)}</h2>
      <ul class="readings">
        {analysis.wins.map(({ form, groups }) => (
          <li key={groups.join()}>
            <div class="groups">
              <Groups groups={groups} />
            </div>
            {!isPart && <small>{t.forms[form]}</small>}
          </li>
        ))}
      </ul>
    </section>
  );
}

const Named = ({ entry: [name, help] }: { entry: [string, string] }): JSX.Element => <Term help={help}>{name}</Term>;

/** A line for each reading, with the finished sets dimmed so that the part that waits stands out. */
export function WaitReadings({ analysis }: { analysis: Analysis }): JSX.Element {
  return (
    <ul class="readings waiting">
      {analysis.compounds.map(({ name, tiles, waits }) => (
        <li key={name + tiles} class="compound">
          <div class="groups">
            <Tiles tiles={tilesOf(tiles)} />
          </div>
          <div class="reading-wait">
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
          <div class="reading-wait">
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
