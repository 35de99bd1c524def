import type { Position, Tile } from "haisai";
import type { JSX } from "preact";
import type { Action } from "../../board/Press.tsx";
import { OwnHand, type TileMark } from "../../board/table/OwnHand.tsx";
import type { Controls } from "./Controls.ts";
import styles from "./PlayHand.module.css";

/** The tiles stay buttons between turns, so that a screen reader keeps its place. */
export function PlayHand({ position, controls }: { position: Position; controls: Controls }): JSX.Element {
  const decision = controls.match.decision.value;
  const hint = controls.hint.value;
  const advised = Array.isArray(hint) ? hint[0]?.move : undefined;

  const tileMark = (tile: Tile, place: number): TileMark | undefined => {
    if (controls.lifted.value?.place === place) return "lifted";
    if (!decision || decision.position.offer) return undefined;
    if (!controls.moveWith(tile)) return "faint";
    if (controls.isDeclaring.value) return "lit";
    return advised && "tile" in advised && advised.tile === tile ? "advised" : undefined;
  };

  const tileAction = (tile: Tile, place: number): Action => {
    const move = controls.moveWith(tile);
    return {
      run: () => controls.pressTile({ tile, place }),
      attributes: { "data-move": move?.type, "aria-disabled": move ? undefined : "true" },
    };
  };

  const point = ({ target }: Event): void => {
    const tile = (target as Element).closest("[data-move]")?.querySelector<HTMLElement>("[data-tile]");
    if (controls.device !== "touch") controls.pointed.value = tile?.dataset.tile;
  };
  const leave = (): void => {
    controls.pointed.value = undefined;
  };

  return (
    <div class={styles.gameHand} onPointerOver={point} onFocusIn={point} onPointerLeave={leave} onFocusOut={leave}>
      <OwnHand position={position} tileMark={tileMark} tileAction={tileAction} />
    </div>
  );
}
