// The view's state, which lives in the address. docs/links.md lists the parameters.
import type { UtakazeChoice, UtakazeRange } from "haisai";
import { haisai } from "../client/module.ts";
import { defineLink, type ValuesOf } from "../state/link.ts";
import { always, choice, integer, oneOf } from "../state/param.ts";

export const MODES = ["check", "opposed"] as const;
export const CHOICES = ["normal", "call"] as const;
export const OUTCOMES = ["win", "draw", "lose"] as const;

export const other = (choice: UtakazeChoice): UtakazeChoice => (choice === "call" ? "normal" : "call");

/** The limits of the two numbers that a mode asks for: a table's columns and rows. */
export function axesOf(mode: string | undefined): { columns: UtakazeRange; rows: UtakazeRange } {
  const { dice, target, opposedDice } = haisai.utakazeLimits();
  return mode === "opposed" ? { columns: opposedDice, rows: opposedDice } : { columns: dice, rows: target };
}

export const link = defineLink("utakaze", {
  mode: choice(MODES),
  dice: always(integer(({ mode }) => axesOf(mode).columns, 5)),
  target: always(integer(() => haisai.utakazeLimits().target, 3)),
  /** The opponent's dice. */
  against: integer(() => haisai.utakazeLimits().opposedDice, 4),
  their: choice(CHOICES),
  face: integer(() => haisai.utakazeLimits().face, 6),
  /** The player's own choice. Without one, the advice is followed. */
  roll: oneOf(CHOICES),
  nomatch: choice([0, 1]),
  show: choice(["percent", "counts", "fractions"]),
  reach: choice(["atleast", "exactly"]),
  outcome: choice(OUTCOMES),
  /** A column and a row that the tables show, if not those of the selected cell. */
  col: integer(({ mode }) => axesOf(mode).columns),
  row: integer(({ mode }) => axesOf(mode).rows),
});

export type State = ValuesOf<typeof link>;
export type Form = State["show"];

/** A new question gets new advice, and turns the tables back to its cell. Only a change of mode is a step for Back. */
export function change(changes: Partial<State>): void {
  const asksAnew = ["mode", "dice", "target", "against"].some((name) => name in changes);
  const replace = !changes.mode || changes.mode === link.values.value.mode;
  link.set({ ...(asksAnew && { col: undefined, row: undefined, roll: undefined }), ...changes }, { replace });
}
