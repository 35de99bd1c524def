import type { Wording } from "../wording.js";

export const scoreReasons = {
  "riichi-in-river": () => "The river has a riichi tile, so the hand is in riichi.",
  "double-riichi-too-late": () => "Double riichi is declared on the first discard, and this riichi came later.",
  "ippatsu-without-riichi": () => "Ippatsu needs riichi.",
  "ippatsu-with-rinshan": () => "A kan ends ippatsu, so it can't go with rinshan.",
  "ippatsu-too-late": () => "A discard after the riichi tile has ended ippatsu.",
  "ippatsu-after-call": () => "The riichi tile was called, which ends ippatsu.",
  "double-ippatsu-with-kan": () => "After a kan or a pulled north, double riichi and ippatsu can't both hold.",
  "double-ippatsu-on-last-tile": () => "Ippatsu after double riichi comes long before the last tile.",
  "ura-without-riichi": () => "Ura dora need riichi.",
  "rinshan-without-kan": () => "Rinshan needs a kan or a pulled north.",
  "rinshan-by-ron": () => "Rinshan is won by tsumo, not by ron.",
  "chankan-by-tsumo": () => "Chankan is won by ron, not by tsumo.",
  "chankan-with-other-copy": () => "With chankan all four copies are in the robbed kan, but another one is in sight.",
  "first-draw-by-ron": () => "A win on the first draw is by tsumo, not by ron.",
  "first-draw-with-call": () => "No call or kan comes before a win on the first draw.",
  "first-draw-with-riichi": () => "No riichi comes before a win on the first draw.",
  "first-draw-too-late": () => "The discards or calls on the table show that the first draw is past.",
  "two-sources": () =>
    "The winning tile is only one of these: a kan's replacement, a robbed kan, the last tile, the first draw.",
} satisfies Record<string, Wording>;
