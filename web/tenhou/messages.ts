import { messages } from "../i18n/language.ts";

export const t = messages(
  {
    forms: {
      wins: "Any win",
      standard: "Standard",
      sevenPairs: "Seven pairs",
      thirteenOrphans: "Thirteen orphans",
      both: "Standard and seven pairs",
      form: "Form",
    },
    formHelp: {
      wins: "A complete hand of any form. One that is both standard and seven pairs counts once.",
      standard: "Four sets (runs or triplets) and a pair.",
      sevenPairs: "Seven different pairs. Four of a kind is not two pairs.",
      thirteenOrphans: "One of each terminal and honour, and a second of any of them.",
      both: "Hands like 223344m556677p11z. They are in both forms' counts, and once in the total.",
    },
    view: {
      section: "Section",
      tabs: { odds: "Odds", list: "Check a list" },
      players: "Players",
      count: (count: number) => `${count} players`,
    },
    figures: { oneIn: (count: string) => `1 in ${count}`, units: ["d", "h", "m", "s"], gap: " " },
    shanten: (shanten: number) => ["Complete", "Tenpai"][shanten + 1] ?? `${shanten}-shanten`,
  },
  {
    forms: {
      wins: "和了全体",
      standard: "一般形",
      sevenPairs: "七対子",
      thirteenOrphans: "国士無双",
      both: "一般形かつ七対子",
      form: "和了形",
    },
    formHelp: {
      wins: "いずれかの形で和了っている手。一般形かつ七対子の手は1回と数えます。",
      standard: "4つの面子（順子か刻子）と雀頭。",
      sevenPairs: "異なる7つの対子。同じ牌4枚は2つの対子になりません。",
      thirteenOrphans: "么九牌13種を1枚ずつと、そのうちどれか1枚。",
      both: "223344m556677p11z のような二盃口の形。両方の形に数え、全体では1回と数えます。",
    },
    view: {
      section: "表示",
      tabs: { odds: "確率", list: "リストを判定" },
      players: "人数",
      count: (count) => (count === 4 ? "四人麻雀" : "三人麻雀"),
    },
    figures: { oneIn: (count) => `${count}分の1`, units: ["日", "時間", "分", "秒"], gap: "" },
    shanten: (shanten) => ["和了", "聴牌"][shanten + 1] ?? `${shanten}向聴`,
  },
);
