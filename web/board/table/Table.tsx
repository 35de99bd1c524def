import type { Position, Tile, Wind } from "haisai";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { haisai } from "../../client/module.ts";
import { playerLabel } from "../../i18n/tiles.ts";
import { River } from "../River.tsx";
import { tilesOf } from "../tile-text.ts";
import { Centre } from "./Centre.tsx";
import { t } from "./messages.ts";
import { type BySeat, concealedIn, type SeatView, seatViews, windMark } from "./seats.ts";
import styles from "./Table.module.css";
import { TileLine } from "./TileLine.tsx";

const DEALT = 13;
const TILES_A_CALL = 3;

export interface TableProps {
  position: Position;
  names?: BySeat<string> | undefined;
  /** The other seats' own positions, to lay their tiles face up. */
  revealed?: BySeat<Position> | undefined;
  /** Who is to discard. Unless given, the player if it holds 3n+2 tiles. */
  turn?: Wind | undefined;
  /** Whose last discard is marked. Unless given, the one on offer, or the one before the player's draw. */
  latest?: Wind | undefined;
  /** Laid upright over a seat's river, such as a banner. */
  over?: BySeat<ComponentChildren> | undefined;
}

function latestOf({ offer, justCalled, replacement }: Position, hasDrawn: boolean, left: SeatView): Wind | undefined {
  if (offer) return (offer.type ?? "discard") === "discard" ? offer.from : undefined;
  return hasDrawn && !justCalled && !replacement ? left.seat : undefined;
}

interface SeatProps {
  view: SeatView;
  label: string;
  dora: readonly Tile[];
  isLatest: boolean;
  hand: { tiles: readonly (Tile | null)[]; drawn: Tile | null | undefined } | undefined;
}

/** A step changes one seat or two, so the others' tiles are not drawn again. */
function Seat({ view: { side, river, discards, calls }, label, dora, isLatest, hand }: SeatProps): JSX.Element {
  const marks = { riichi: discards.riichi, called: discards.called, tsumogiri: discards.tsumogiri };
  return useMemo(
    () => (
      <fieldset class={styles.boardSeat} data-side={side} aria-label={label}>
        <River tiles={river} marks={marks} dora={dora} isLatest={isLatest} />
        {hand && <TileLine {...hand} calls={calls} dora={dora} />}
      </fieldset>
    ),
    [JSON.stringify([river, marks, calls, label, dora, isLatest, hand])],
  );
}

/** Four rivers round the centre, and the others' hands. It fills its parent, which must have a height. */
export function Table({ position, names, revealed, over, ...given }: TableProps): JSX.Element {
  const table = haisai.inspect(position);
  const seats = seatViews(position, table);
  const turn = given.turn ?? (table.drawn ? table.seat : undefined);
  const latest = given.latest ?? latestOf(position, table.drawn !== null, seats[3] as SeatView);

  const handOf = ({ seat, calls }: SeatView): SeatProps["hand"] => {
    const known = revealed?.[seat];
    const { tiles, drawn } = known
      ? concealedIn(known)
      : { tiles: Array<null>(DEALT - TILES_A_CALL * calls.length).fill(null), drawn: null };
    const holdsOneMore = known ? drawn !== null : seat === turn;
    return { tiles, drawn: holdsOneMore ? drawn : undefined };
  };

  return (
    <section class={styles.boardTable} aria-label={t.table}>
      <div>
        <Centre table={table} indicators={tilesOf(position.dora)} seats={seats} turn={turn} />
        {seats.map(({ seat, side, discards }) => {
          const isRiichi = discards.riichi !== undefined;
          return (
            (names?.[seat] || isRiichi) && (
              <div key={side} class={styles.boardName} data-side={side} data-riichi={isRiichi || undefined}>
                <span>
                  <span aria-hidden="true">{windMark(seat)}</span> <bdi>{names?.[seat]}</bdi>
                </span>
                {isRiichi && <b>{t.riichi}</b>}
              </div>
            )
          );
        })}
        {seats.map((view) => (
          <Seat
            key={view.side}
            view={view}
            label={playerLabel(view.seat)}
            dora={table.dora}
            isLatest={view.seat === latest && !view.discards.called?.includes(view.river.length - 1)}
            hand={view.side === "self" ? undefined : handOf(view)}
          />
        ))}
        {seats.map(
          ({ seat, side }) =>
            over?.[seat] && (
              <div key={side} class={styles.boardOver} data-side={side}>
                {over[seat]}
              </div>
            ),
        )}
      </div>
    </section>
  );
}
