import type { Position, PossibleWaits, Safety, SafetyLabel, Threat, Tile, TileThreat } from "haisai";
import type { JSX } from "preact";
import { SHAPE_ENTRIES } from "../../board/shape/entries.ts";
import { t as shapes } from "../../board/shape/messages.ts";
import { Tiles } from "../../board/Tile.tsx";
import { haisai } from "../../client/module.ts";
import { Term } from "../../components/Term.tsx";
import type { EntryKey } from "../../glossary/entries.ts";
import { formatInteger, formatPercent } from "../../i18n/numbers.ts";
import { playerLabel, windLabel } from "../../i18n/tiles.ts";
import type { Reading } from "../state/reading.ts";
import { riichiFirst, riskOf } from "./column.tsx";
import { t } from "./messages.ts";
import styles from "./Reasons.module.css";

const LABEL_ENTRIES: Record<SafetyLabel, EntryKey> = {
  genbutsu: "genbutsu",
  passed: "passed",
  noWait: "noChance",
  thirteenOrphansOnly: "kokushi",
  suji: "suji",
  noChance: "noChance",
  oneChance: "oneChance",
  halfSuji: "halfSuji",
  noSuji: "suji",
  singleOnly: "single",
  noRun: "pairs",
  liveHonour: "liveHonour",
  seenHonour: "liveHonour",
};

function Reason({ threat, row, possible }: { threat: Threat; row: TileThreat; possible: PossibleWaits }): JSX.Element {
  const [label, help] = t.labels[row.label];
  return (
    <li data-seat={threat.seat}>
      <p class="row">
        <strong>{threat.riichi ? t.inRiichi(windLabel(threat.seat)) : playerLabel(threat.seat)}</strong>
        <span>
          <Term entry={LABEL_ENTRIES[row.label]} help={help}>
            {label}
          </Term>
        </span>
        <strong class="reason-chance">{formatPercent(row.chance)}</strong>
      </p>
      {possible.waits.length > 0 && (
        <ul class={styles.possibleWaits}>
          {possible.waits.map(({ shape, tiles, combinations }) => (
            <li key={tiles.join("")}>
              <span>
                <Tiles tiles={tiles} /> ×{combinations}
              </span>
              <small>
                <Term entry={SHAPE_ENTRIES[shape]} help={shapes.shapes[shape][1]}>
                  {shapes.shapes[shape][0]}
                </Term>
              </small>
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}

interface ReasonsProps {
  position: Position;
  danger: Safety;
  /** The tile's place among the 34. */
  index: number;
  /** The opponents to explain it for. */
  threats: readonly Threat[];
}

/** Why one tile is as dangerous as it is: its label against each opponent, and the waits that can still take it. */
export function Reasons({ position, danger, index, threats }: ReasonsProps): JSX.Element {
  const all = haisai.possibleWaits(position, danger.combined[index]?.tile ?? "");
  const reasons = threats.map((threat) => ({
    threat,
    row: threat.tiles[index] as TileThreat,
    possible: all[danger.opponents.indexOf(threat)] as PossibleWaits,
  }));
  return (
    <>
      <ul class={styles.dangerReasons}>
        {reasons.map((reason) => (
          <Reason key={reason.threat.seat} {...reason} />
        ))}
      </ul>
      {reasons.some(({ possible }) => possible.waits.length > 0) && <p class="note">{t.countsNote}</p>}
    </>
  );
}

/** Inside an unfolded row of the discard table. */
export function RowDanger({ state, danger, tile }: { state: Reading; danger: Safety; tile: Tile }): JSX.Element {
  const { index, loss } = riskOf(danger, tile);
  return (
    <section class={`stack ${styles.rowDanger}`}>
      <h3>{t.whyDanger}</h3>
      <Reasons position={state.position} danger={danger} index={index} threats={riichiFirst(danger)} />
      <p class={styles.expectedLoss}>
        <Term help={t.lossHelp}>{t.loss}</Term> <strong>{t.points(formatInteger(10 * Math.round(loss / 10)))}</strong>
        <small>{t.lossNote}</small>
      </p>
    </section>
  );
}
