import { defineLink } from "../state/link.ts";
import { flag, integer, list, oneOf, text } from "../state/param.ts";

/** As `games`, every game that is kept. */
export const ALL_GAMES = "all";

/** "2026-12-25" */
const date = text((day) => (/^\d{4}-\d\d-\d\d$/.test(day) && !Number.isNaN(Date.parse(day)) ? day : undefined));

export const link = defineLink("review", {
  game: text(),
  games: list<string>(text()),
  player: oneOf<number>([0, 1, 2, 3]),
  at: integer({ from: 0, to: 1_000_000 }),
  hands: flag,
  name: text(),
  from: date,
  to: date,
  preset: text(),
  players: oneOf<number>([4, 3]),
});
