import { messages } from "../../i18n/language.ts";

export const t = messages(
  {
    odds: {
      title: "The exact odds of a tenhou",
      help: "Tenhou: the dealer's first 14 tiles are already a winning hand. It is a yakuman.",
      counted: (share: string) => `${share} of the dealer's first hands, by counting every possible deal.`,
      three: " Three players use 108 tiles, without 2m to 8m.",
    },
    fractions: {
      title: "Exact fractions",
      total: (total: string) => `Out of ${total} possible deals, with every tile told apart.`,
      deals: (count: string) => `${count} deals`,
    },
    games: {
      title: "Will I ever get one?",
      games: "Games",
      gamesHelp: "How many games you play in all.",
      dealer: "Deals as dealer a game",
      dealerHelp:
        "An average, so it may have a fraction. Raise it to count repeats; an East-only game has half as many.",
      notANumber: "Write the deals as dealer as a number, such as 2 or 1.5.",
      chance: "Chance of at least one",
      even: "Games until even odds",
      assumes: (deals: number, usual: number) =>
        `Assumes ${deals} ${deals === 1 ? "deal" : "deals"} as dealer in each game. An East–South game without repeats has ${usual}.`,
    },
    shanten: {
      title: "Shanten at the deal",
      help: "Shanten: how many useful tiles a hand needs to be tenpai, one tile from a win.",
      hand: "Hand",
      hands: { 14: "Dealer, 14 tiles", 13: "Others, 13 tiles" },
      chart: (count: number) => `Share of ${count}-tile deals`,
      tick: (shanten: number) => ["Win", "Tenpai"][shanten + 1] ?? String(shanten),
      mean: (mean: string, tenpai: string) => `The average is ${mean}-shanten; ${tenpai} is tenpai.`,
    },
  },
  {
    odds: {
      title: "天和の正確な確率",
      help: "天和：親の配牌14枚がすでに和了っている役満。",
      counted: (share) => `親の配牌の${share}。すべての配牌を数え上げた値です。`,
      three: "三人麻雀は二萬から八萬を除く108枚を使います。",
    },
    fractions: {
      title: "正確な分数",
      total: (total) => `牌を1枚ずつ区別した、全${total}通りの配牌のうち。`,
      deals: (count) => `${count}通り`,
    },
    games: {
      title: "自分が和了れる確率は？",
      games: "試合数",
      gamesHelp: "これから打つ試合の数。",
      dealer: "1試合の親の配牌",
      dealerHelp: "平均なので小数も使えます。連荘を含めるなら増やし、東風戦なら半分にします。",
      notANumber: "親の配牌の回数は、2 や 1.5 のような数で書いてください。",
      chance: "1回以上和了る確率",
      even: "確率が50%になる試合数",
      assumes: (deals, usual) =>
        `1試合に親の配牌が${deals}回あるとして計算しています。連荘のない半荘なら${usual}回です。`,
    },
    shanten: {
      title: "配牌の向聴数",
      help: "向聴数：聴牌（あと1枚で和了）までに必要な有効牌の枚数。",
      hand: "手牌",
      hands: { 14: "親（14枚）", 13: "子（13枚）" },
      chart: (count) => `${count}枚の配牌の割合`,
      tick: (shanten) => ["和了", "聴牌"][shanten + 1] ?? String(shanten),
      mean: (mean, tenpai) => `平均は${mean}向聴、聴牌は${tenpai}です。`,
    },
  },
);
