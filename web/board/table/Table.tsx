import type { Position, Wind } from "haisai";
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { haisai } from "../../client/module.ts";
import { tilesOf } from "../tile-text.ts";
import { Centre } from "./Centre.tsx";
import { t } from "./messages.ts";
import { useTileMotion } from "./motion.ts";
import { Seat, type SeatProps } from "./Seat.tsx";
import { type BySeat, concealedIn, type SeatView, seatViews } from "./seats.ts";
import styles from "./Table.module.css";

const DEALT = 13;
const TILES_A_CALL = 3;

export interface TableProps {
  position: Position;
  /** Three or four; unless given, as the position's rules say. */
  players?: number | undefined;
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

/** Each player's river and corner, round the centre. It fills its parent, which must have a height. */
export function Table({ position, names, revealed, over, ...given }: TableProps): JSX.Element {
  const root = useRef<HTMLElement>(null);
  const layout = haisai.inspect(position);
  const players = given.players ?? layout.rules.players;
  const seats = seatViews(position, layout, players);
  const turn = given.turn ?? (layout.drawn ? layout.seat : undefined);
  const latest = given.latest ?? latestOf(position, layout.drawn !== null, seats.at(-1) as SeatView);
  useTileMotion(root, seats, concealedIn(position, layout));

  const concealedOf = ({ seat, side, calls }: SeatView): SeatProps["concealed"] => {
    if (side === "self") return undefined;
    const known = revealed?.[seat];
    return known ? concealedIn(known) : DEALT - TILES_A_CALL * calls.length + Number(seat === turn);
  };

  return (
    <section ref={root} class={styles.boardTable} aria-label={t.table} data-players={players}>
      <div>
        <Centre layout={layout} indicators={tilesOf(position.dora)} seats={seats} turn={turn} />
        {seats.map((view) => (
          <Seat
            key={view.side}
            view={view}
            name={names?.[view.seat]}
            score={layout.scores[view.seat] as number}
            dora={layout.dora}
            isOnTurn={view.seat === turn}
            isLatest={view.seat === latest && !view.discards.called?.includes(view.river.length - 1)}
            concealed={concealedOf(view)}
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
