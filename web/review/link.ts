import { defineLink } from "../state/link.ts";
import { flag, integer, list, oneOf, text } from "../state/param.ts";

/** As `games`, every game that is kept. */
export const ALL_GAMES = "all";

export const link = defineLink("review", {
  game: text(),
  games: list(text()),
  player: oneOf<number>([0, 1, 2, 3]),
  at: integer({ from: 0, to: 1_000_000 }),
  hands: flag,
});
