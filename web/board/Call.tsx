import type { Call, Claim, Tile as TileName, Wind } from "haisai";
import type { JSX } from "preact";
import { haisai } from "../client/module.ts";
import { tileLabels } from "../i18n/tiles.ts";
import { t } from "./messages.ts";
import { isAmong, Tile, Tiles } from "./Tile.tsx";
import styles from "./table/tile-line.module.css";
import { type OtherSide, otherSeats, otherSides, WINDS } from "./winds.ts";

export interface LaidCall extends Call {
  /** The claimed tile, whom it came from as the caller sees them, and a kan's added tile. */
  source?: { tile: TileName; side: OtherSide; added?: TileName | undefined } | undefined;
}

/** The calls of the player in `seat`, each with its source if `claims` has it. */
export function withSources(
  calls: readonly Call[],
  seat: Wind,
  claims: readonly Claim[] = [],
  players = WINDS.length,
): LaidCall[] {
  return calls.map((call, place) => {
    const claim = claims.find((each) => each.call === place);
    const side = claim && otherSides(players)[otherSeats(seat, players).indexOf(claim.from)];
    return { ...call, source: side && { tile: claim.tile, side, added: claim.added } };
  });
}

export const callLabel = ({ closed, tiles, source }: LaidCall): string =>
  `${closed ? t.closedKan : t.call}: ${tileLabels(tiles)}${source ? t.from[source.side] : ""}`;

/** As on a table, a closed kan shows two tiles; a red five is one of them. Null lies face down. */
export function facesOf({ tiles, closed }: Call): (TileName | null)[] {
  return closed ? [null, ...tiles.toSorted().slice(0, 2), null] : tiles;
}

/** The claimed tile lies sideways on the side that it came from, with an added tile beside it. */
export function layOut(call: LaidCall): { tile: TileName | null; sideways: boolean }[] {
  const { source } = call;
  const turned = source ? [source.tile, ...(source.added ? [source.added] : [])] : [];
  const upright = turned.reduce((rest, tile) => rest.toSpliced(rest.indexOf(tile), 1), facesOf(call));
  const place = source ? { left: 0, across: 1, right: upright.length }[source.side] : 0;
  return upright
    .map((tile) => ({ tile, sideways: false }))
    .toSpliced(place, 0, ...turned.map((tile) => ({ tile, sideways: true })));
}

interface CallProps {
  call: LaidCall;
  dora?: readonly TileName[] | undefined;
  dimmed?: boolean | undefined;
}

export function CallTiles({ call, dora, dimmed }: CallProps): JSX.Element {
  return (
    <span class={`tiles ${styles.call}`} role="img" aria-label={callLabel(call)}>
      {layOut(call).map(({ tile, sideways }, place) => (
        <Tile key={place} tile={tile} sideways={sideways} dora={isAmong(dora, tile)} dimmed={dimmed} silent />
      ))}
    </span>
  );
}

/** Groups as the core writes them ("123m", "[777z]"), with a gap between them. */
export function Groups({ groups, dimmed }: { groups: readonly string[]; dimmed?: boolean }): JSX.Element {
  return (
    <>
      {groups.map((group, place) => {
        const { tiles, calls } = haisai.parse(group);
        return calls[0] ? (
          <CallTiles key={place} call={calls[0]} dimmed={dimmed} />
        ) : (
          <Tiles key={place} tiles={tiles} dimmed={dimmed} />
        );
      })}
    </>
  );
}
