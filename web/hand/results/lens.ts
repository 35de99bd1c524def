import { type Lens, SORT_OF } from "../state/link.ts";
import type { HandState } from "../state/store.ts";
import { turnOf } from "../state/turn.ts";

/** The turn stays where it is, so that the advice is the same whatever the table shows. */
export function chooseLens({ position, layout, turn, show }: HandState, lens: Lens): void {
  const view = { sort: SORT_OF[lens], fold: false };
  show({ ...view, turn: turn?.now === turnOf(position, layout, view)?.usual ? undefined : turn?.now });
}
