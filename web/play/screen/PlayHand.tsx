import type { Position, Tile } from "haisai";
import type { JSX } from "preact";
import { moveKey } from "../../board/advice/moves.ts";
import type { Action } from "../../board/Press.tsx";
import { OwnHand, type TileMark } from "../../board/table/OwnHand.tsx";
import { concealedIn } from "../../board/table/seats.ts";
import type { Controls, HeldTile } from "./Controls.ts";
import styles from "./PlayHand.module.css";

/** The tiles stay buttons between turns, so that a screen reader keeps its place. */
export function PlayHand({ position, controls }: { position: Position; controls: Controls }): JSX.Element {
  const decision = controls.match.decision.value;
  const hint = controls.hint.value;
  const advised = Array.isArray(hint) ? hint[0]?.move : undefined;
  const drawnPlace = concealedIn(position).tiles.length;
  const held = (tile: Tile, place: number): HeldTile => ({ tile, place, isDrawn: place === drawnPlace });

  const tileMark = (tile: Tile, place: number): TileMark | undefined => {
    if (controls.lifted.value?.place === place) return "lifted";
    if (!decision || decision.position.offer) return undefined;
    const move = controls.moveWithHeld(held(tile, place));
    if (!move) return "faint";
    if (advised?.type === move.type) return moveKey(advised) === moveKey(move) ? "advised" : undefined;
    return controls.isDeclaring.value ? "lit" : undefined;
  };

  const tileAction = (tile: Tile, place: number): Action => {
    const move = controls.moveWithHeld(held(tile, place));
    return {
      run: () => controls.pressTile(held(tile, place)),
      attributes: { "data-move": move?.type, "aria-disabled": move ? undefined : "true" },
    };
  };

  const point = ({ target, type }: Event): void => {
    const tile = (target as Element).closest("[data-move]")?.querySelector<HTMLElement>("[data-tile]");
    if (type === "focusin" ? controls.device === "keyboard" : controls.device !== "touch")
      controls.pointed.value = tile?.dataset.tile;
  };
  const leave = (): void => {
    controls.pointed.value = undefined;
  };

  return (
    <div class={styles.gameHand} onPointerOver={point} onFocusIn={point} onPointerLeave={leave} onFocusOut={leave}>
      <OwnHand isUnderTable position={position} tileMark={tileMark} tileAction={tileAction} />
    </div>
  );
}
