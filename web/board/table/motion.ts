// Shows who did what: a discard flies from its hand to the river, and a called tile from there to its call.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Concealed, SeatView, Side } from "./seats.ts";

const FLIGHT: KeyframeAnimationOptions = { duration: 260, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" };

/** Clockwise, in quarters: how each side's river is turned. */
const TURNS: Record<Side, number> = { self: 0, left: 1, across: 2, right: 3 };

const middleOf = ({ x, y, width, height }: DOMRect): DOMPoint => new DOMPoint(x + width / 2, y + height / 2);

/** `tile` lies in something that is turned by `turns`. */
function fly(tile: Element | undefined, from: DOMPoint | undefined, turns = 0): void {
  if (!tile || !from) return;
  const to = middleOf(tile.getBoundingClientRect());
  const way = new DOMPoint(from.x - to.x, from.y - to.y).matrixTransform(new DOMMatrix().rotate(-90 * turns));
  tile.animate({ translate: [`${way.x}px ${way.y}px`, "0 0"], zIndex: [2, 2] }, FLIGHT);
}

/** Where the player's last discard stood in `held`, the hand before it. */
function placeInHand(table: Element, held: Concealed, { river, discards }: SeatView): DOMPoint | undefined {
  const row = table.closest("[data-board]")?.querySelector("[data-own-tiles]")?.getBoundingClientRect();
  if (!row) return undefined;
  const found = discards.tsumogiri?.includes(river.length - 1) ? -1 : held.tiles.indexOf(river.at(-1) as string);
  const share = found < 0 ? 1 : (found + 1) / (held.tiles.length + 1);
  return new DOMPoint(row.x + row.width * (share - 0.5 / (held.tiles.length + 1)), row.y + row.height / 2);
}

/** Only a step forward moves tiles. A jump, or a step back, shows its table at once. */
export function useTileMotion(
  root: { current: HTMLElement | null },
  seats: readonly SeatView[],
  hand: Concealed,
): void {
  const last = useRef({ seats, hand });
  useLayoutEffect(() => {
    const [table, before] = [root.current, last.current];
    last.current = { seats, hand };
    if (!table || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const gains = seats.map(({ seat, river, calls }, place) => {
      const was = before.seats[place];
      return was?.seat === seat ? [river.length - was.river.length, calls.length - was.calls.length] : [-1];
    });
    if (gains.flat().some((gain) => gain !== 0 && gain !== 1)) return;

    const within = (side: Side, selector: string): Element[] => [
      ...table.querySelectorAll(`[data-side="${side}"] ${selector}`),
    ];
    const lastDiscard = (side: Side): Element | undefined => within(side, '[data-part="river"] [data-tile]').at(-1);
    const middle = (element: Element | undefined) => element && middleOf(element.getBoundingClientRect());
    seats.forEach((view, place) => {
      const { side, calls } = view;
      const [discarded, called] = gains[place] ?? [];
      const source = calls.at(-1)?.source;
      if (called && source) {
        const steps = { right: 1, across: 2, left: seats.length - 1 }[source.side];
        const discarder = seats[(place + steps) % seats.length] as SeatView;
        fly(within(side, "[data-origin] .sideways").at(-1), middle(lastDiscard(discarder.side)));
      }
      if (!discarded) return;
      const from = side === "self" ? placeInHand(table, before.hand, view) : middle(within(side, "[data-origin]")[0]);
      fly(lastDiscard(side), from, TURNS[side]);
    });
  });
}
