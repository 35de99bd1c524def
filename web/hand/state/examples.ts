import type { Position } from "haisai";

/** What a first visit shows: one step from tenpai, where the widest discard is not the only good one. */
export const FIRST_HAND = "340m2346899p3347s";

/** The same for three players. */
export const FIRST_HAND_OF_THREE = "99m340778p233479s";

export const EXAMPLES = {
  facingRiichi: {
    hand: "23469m345p1267s11z",
    dora: "1m",
    opponents: [{ seat: "W", river: "1z9p8m2p6m4s", riichi: 5 }],
  },
  callOrPass: { hand: "2378m406p789s377z", offer: { tile: "7z", from: "E" } },
  fourReadings: { hand: "22334455667788p" },
  openHand: { hand: "23m55567p4m[777z][456s]" },
  furiten: { hand: "23456m456p789s11z", river: "9p1s7m5z" },
  nineGates: { hand: "1112345678999m" },
  thirteenOrphans: { hand: "19m19p19s1234567z" },
} satisfies Record<string, Position>;

/** The seven many-sided waits in ikuo0's article on checking for a win. */
export const MANY_SIDED = [
  "2333345677778s",
  "2333344567888m",
  "2345666777888m",
  "3344455566777m",
  "2223344455677p",
  "1112345556677p",
  "4556677888999p",
];
