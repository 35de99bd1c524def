import type { Wording } from "../wording.js";

export const valueReasons = {
  "more-draws-than-tiles": ({ unseen }) => `There can be no more draws than unseen tiles, which number ${unseen}.`,
  "riichi-before-tenpai": () => "The river has a riichi tile, but the hand is not tenpai.",
  "no-such-row": () => "That discard has no row in this search.",
  "goal-places": ({ count }) => `The goal must say what each of the ${count} places pays.`,
  "goal-order": () => "The goal must pay a better place or score no less than a worse one, and not all the same.",
  "goal-too-large": ({ max }) => `The goal's figures must lie within ${max} either side of zero.`,
  "goal-room": ({ count }) => `The points of that room are not known for ${count} players.`,
  "goal-rank": () => "The site has no such rank, or that rank plays for no points.",
  "goal-unknown": () =>
    "A goal is placement, points, place, a room and a rank as in houou-dan-8, or what each place pays as in 90,45,0,-135.",
  "records-mix-players": () => "Games of three players and of four can't be added up together.",
} satisfies Record<string, Wording>;
