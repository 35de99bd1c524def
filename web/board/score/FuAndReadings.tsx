import type { ScoredReading, WayScore, WinScore } from "haisai";
import type { JSX } from "preact";
import { Term } from "../../components/Term.tsx";
import { formatInteger } from "../../i18n/numbers.ts";
import { Groups } from "../Call.tsx";
import { SHAPE_ENTRIES } from "../shape/entries.ts";
import { t as shapes } from "../shape/messages.ts";
import { Tile } from "../Tile.tsx";
import styles from "./FuAndReadings.module.css";
import { t } from "./messages.ts";
import scoreListsStyles from "./score-lists.module.css";
import { valueText, WAYS, type Way } from "./wording.ts";

function Reading({ reading }: { reading: ScoredReading }): JSX.Element {
  const { groups, winningGroup, wait, yaku, points } = reading;
  const [shape, help] = shapes.shapes[wait];
  return (
    <div class={styles.scoredReading}>
      <div class="groups">
        <Groups groups={groups.slice(0, winningGroup)} />
        <span class={styles.winningGroup}>
          <Groups groups={groups.slice(winningGroup, winningGroup + 1)} />
        </span>
        <Groups groups={groups.slice(winningGroup + 1)} />
      </div>
      <small>
        <Term entry={SHAPE_ENTRIES[wait]} help={help}>
          {shape}
        </Term>{" "}
        · {yaku.length > 0 ? `${valueText(reading)} · ${formatInteger(points)}` : t.noYaku}
      </small>
    </div>
  );
}

export function FuList({ reading: { fuLines, unroundedFu, fu, wait } }: { reading: ScoredReading }): JSX.Element {
  return (
    <table class={`figures ${scoreListsStyles.fuTable}`}>
      <tbody>
        {fuLines.map((line, place) => (
          <tr key={place}>
            <th scope="row">
              {t.fuReasons[line.reason]} {line.tile && <Tile tile={line.tile} />}{" "}
              {line.reason === "wait" && <small>{shapes.shapes[wait][0]}</small>}
            </th>
            <td>{line.fu}</td>
          </tr>
        ))}
        <tr class={scoreListsStyles.total}>
          <th scope="row">
            <Term entry="fu" help={t.fuHelp}>
              {t.fu}
            </Term>
          </th>
          <td>{unroundedFu === fu ? fu : `${unroundedFu} → ${fu}`}</td>
        </tr>
      </tbody>
    </table>
  );
}

function WayReadings({ way, score: { reading, otherReadings } }: { way: Way; score: WinScore }): JSX.Element {
  return (
    <div class="stack" data-readings={way}>
      <h3>{t.ways[way][0]}</h3>
      <Reading reading={reading} />
      {reading.fuLines.length > 0 && <FuList reading={reading} />}
      {otherReadings.length > 0 && <h4 class="note">{t.lostReadings}</h4>}
      {otherReadings.map((other, place) => (
        <Reading key={place} reading={other} />
      ))}
    </div>
  );
}

export function FuAndReadings({ sheet }: { sheet: Partial<Record<Way, WayScore>> }): JSX.Element {
  return (
    <div class={scoreListsStyles.scoreColumns}>
      {WAYS.map((way) => {
        const score = sheet[way];
        return score?.result === "win" && <WayReadings key={way} way={way} score={score} />;
      })}
    </div>
  );
}
