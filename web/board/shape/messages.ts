import type { CompoundName, Form, WaitShape } from "haisai";
import { messages } from "../../i18n/language.ts";

type Named = [name: string, help: string];

export const t = messages(
  {
    forms: {
      standard: "Standard form",
      sevenPairs: "Seven pairs",
      thirteenOrphans: "Thirteen orphans",
    } satisfies Record<Form, string>,
    shapes: {
      twoSided: ["Two-sided", "Ryanmen: two tiles in a row, finished at either end."],
      closed: ["Closed", "Kanchan: the middle tile of a run is missing."],
      edge: ["Edge", "Penchan: 12 waits on 3, and 89 on 7."],
      pairs: ["Two pairs", "Shanpon: either pair becomes a triplet."],
      single: ["Single", "Tanki: one tile waits for its twin."],
      thirteenSided: ["Thirteen-sided", "One of every terminal and honour: any of them makes the pair."],
    } as Record<WaitShape, Named>,
    compounds: {
      nineGates: ["Nine gates", "1112345678999 wins on every tile of its suit."],
      happoubijin: ["Happoubijin", "Two triplets with four tiles between: eight waits."],
      tatsumaki: ["Tatsumaki", "One tile between two triplets: five waits."],
      sanmentan: ["Sanmentan", "Seven in a row: a single wait at three places."],
      threeSided: ["Three-sided", "Five in a row: two two-sided waits that share a tile."],
      entotsu: ["Entotsu", "A two-sided wait beside a triplet, which also makes two pairs with the pair."],
      ryantan: ["Ryantan", "A tile next to a triplet: a single and a two-sided wait."],
      kantan: ["Kantan", "A tile two from a triplet: a single and a closed wait."],
      pentan: ["Pentan", "A tile next to a triplet at the edge: a single and an edge wait."],
      nobetan: ["Nobetan", "Four in a row: a single wait at either end."],
      aryanmen: ["Aryanmen", "A two-sided wait that uses its own pair's tile."],
    } as Record<CompoundName, Named>,
  },
  {
    forms: { standard: "一般形", sevenPairs: "七対子", thirteenOrphans: "国士無双" },
    shapes: {
      twoSided: ["両面", "連続した2枚で、両側のどちらでも順子になります。"],
      closed: ["嵌張", "順子の真ん中の1枚を待ちます。"],
      edge: ["辺張", "12で3を、89で7を待ちます。"],
      pairs: ["双碰", "2つの対子のどちらかが刻子になるのを待ちます。"],
      single: ["単騎", "1枚が対子になるのを待ちます。"],
      thirteenSided: ["十三面", "么九牌が1枚ずつあり、どれでも雀頭になります。"],
    },
    compounds: {
      nineGates: ["九蓮宝燈", "1112345678999 はその色のどの牌でも和了です。"],
      happoubijin: ["八方美人", "2つの暗刻の間に4枚が並ぶ8面待ちです。"],
      tatsumaki: ["竜巻", "2つの暗刻に1枚が挟まれた5面待ちです。"],
      sanmentan: ["三面単騎", "7枚連続で、3か所が単騎待ちになります。"],
      threeSided: ["三面張", "5枚連続で、2つの両面がつながっています。"],
      entotsu: ["煙突", "暗刻につながる両面と、雀頭との双碰の複合です。"],
      ryantan: ["両単", "暗刻の隣の1枚で、単騎と両面の複合です。"],
      kantan: ["嵌単", "暗刻の2つ隣の1枚で、単騎と嵌張の複合です。"],
      pentan: ["辺単", "端の暗刻の隣の1枚で、単騎と辺張の複合です。"],
      nobetan: ["ノベタン", "4枚連続で、両端が単騎待ちになります。"],
      aryanmen: ["亜両面", "待ち牌の片方を雀頭に使っている両面です。"],
    },
  },
);
