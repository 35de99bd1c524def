// Names for pieces of the generated types.
import type { Event, Form } from "./generated/types.js";

export type StartGame = Extract<Event, { type: "start_game" }>;
export type StartKyoku = Extract<Event, { type: "start_kyoku" }>;
export type Hora = Extract<Event, { type: "hora" }>;
export type Ryukyoku = Extract<Event, { type: "ryukyoku" }>;
export type RoundNumber = 1 | 2 | 3 | 4;

/** A hand that is both standard and seven pairs is in both forms, and once in `wins`. */
export type WinCounts<Count> = Record<"wins" | Form, Count>;
