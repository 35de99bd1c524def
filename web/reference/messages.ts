import { messages } from "../i18n/language.ts";

export const t = messages(
  {
    title: "Yaku and terms",
    yaku: "Yaku",
    han: (han: number) => `${han} han`,
    open: (han: number) => `${han} open`,
    closedOnly: "closed only",
    yakuman: (times: number): string => (times > 1 ? "Double yakuman" : "Yakuman"),
    example: "Example",
    exampleOf: (name: string) => `An example of ${name}`,
    points: "Han and fu",
    seat: "Winner",
    seats: { nonDealer: "Non-dealer", dealer: "Dealer" },
    fu: "Fu",
    pointsNote: (isDealer: boolean): string =>
      `A ron, and under it what ${isDealer ? "each player pays" : "each non-dealer and the dealer pay"} for a tsumo.`,
    terms: "Terms",
  },
  {
    title: "役と用語の一覧",
    yaku: "役",
    han: (han) => `${han}翻`,
    open: (han) => `鳴くと${han}翻`,
    closedOnly: "門前のみ",
    yakuman: (times) => (times > 1 ? "ダブル役満" : "役満"),
    example: "例",
    exampleOf: (name) => `${name}の例`,
    points: "点数表",
    seat: "和了者",
    seats: { nonDealer: "子", dealer: "親" },
    fu: "符",
    pointsNote: (isDealer) => `上段はロン、下段はツモのときの${isDealer ? "各自" : "子と親"}の支払いです。`,
    terms: "用語",
  },
);
