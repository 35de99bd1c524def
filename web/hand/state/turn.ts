import type { Inspection, Position, TurnChoice, ValueLimits } from "haisai";
import { haisai } from "../../client/module.ts";
import { lensOf, type View } from "./link.ts";

/** The one turn that every figure is for, and the ends of its slider. */
export interface Turn extends TurnChoice {
  limits: ValueLimits;
}

/** Undefined unless the hand is whole. */
export function turnOf(position: Position, layout: Inspection, view: Partial<View>): Turn | undefined {
  if (!layout.playable || layout.missing > 0) return undefined;
  // A released link to a bare hand's solo value means its first turn.
  const choice = haisai.chooseTurn(position, { turn: view.turn, fromStart: lensOf(view) === "value" });
  return { ...choice, limits: haisai.valueLimits(position) };
}
