import { language } from "../../i18n/language.ts";

type Names = readonly [romaji: string, english: string, japanese: string];

const NAMES: Readonly<Record<string, Names>> = {
  riichi: ["Riichi", "Ready hand", "立直"],
  "double-riichi": ["Daburu riichi", "Double riichi", "ダブル立直"],
  ippatsu: ["Ippatsu", "One shot", "一発"],
  "menzen-tsumo": ["Menzen tsumo", "Closed self-draw", "門前清自摸和"],
  rinshan: ["Rinshan kaihou", "After a kan", "嶺上開花"],
  chankan: ["Chankan", "Robbing a kan", "槍槓"],
  renhou: ["Renhou", "Blessing of man", "人和"],
  haitei: ["Haitei", "Last draw", "海底摸月"],
  houtei: ["Houtei", "Last discard", "河底撈魚"],
  pinfu: ["Pinfu", "No fu", "平和"],
  tanyao: ["Tanyao", "All simples", "断么九"],
  iipeikou: ["Iipeikou", "Twin runs", "一盃口"],
  "seat-wind": ["Jikaze", "Seat wind", "自風"],
  "round-wind": ["Bakaze", "Round wind", "場風"],
  haku: ["Haku", "White dragon", "役牌 白"],
  hatsu: ["Hatsu", "Green dragon", "役牌 發"],
  chun: ["Chun", "Red dragon", "役牌 中"],
  chiitoitsu: ["Chiitoitsu", "Seven pairs", "七対子"],
  sanshoku: ["Sanshoku", "Three-suit runs", "三色同順"],
  ittsu: ["Ittsu", "Straight", "一気通貫"],
  chanta: ["Chanta", "Outside hand", "混全帯么九"],
  toitoi: ["Toitoi", "All triplets", "対々和"],
  sanankou: ["Sanankou", "Three concealed triplets", "三暗刻"],
  "sanshoku-doukou": ["Sanshoku doukou", "Three-suit triplets", "三色同刻"],
  sankantsu: ["Sankantsu", "Three kans", "三槓子"],
  shousangen: ["Shousangen", "Little three dragons", "小三元"],
  honroutou: ["Honroutou", "All terminals and honours", "混老頭"],
  ryanpeikou: ["Ryanpeikou", "Double twin runs", "二盃口"],
  junchan: ["Junchan", "Pure outside hand", "純全帯么九"],
  honitsu: ["Honitsu", "Half flush", "混一色"],
  chinitsu: ["Chinitsu", "Full flush", "清一色"],
  tenhou: ["Tenhou", "Blessing of heaven", "天和"],
  chiihou: ["Chiihou", "Blessing of earth", "地和"],
  kokushi: ["Kokushi musou", "Thirteen orphans", "国士無双"],
  "kokushi-13": ["Kokushi musou juusanmen", "Thirteen-sided orphans", "国士無双十三面"],
  suuankou: ["Suuankou", "Four concealed triplets", "四暗刻"],
  "suuankou-tanki": ["Suuankou tanki", "Four concealed triplets, single wait", "四暗刻単騎"],
  daisangen: ["Daisangen", "Big three dragons", "大三元"],
  shousuushii: ["Shousuushii", "Little four winds", "小四喜"],
  daisuushii: ["Daisuushii", "Big four winds", "大四喜"],
  tsuuiisou: ["Tsuuiisou", "All honours", "字一色"],
  ryuuiisou: ["Ryuuiisou", "All green", "緑一色"],
  chinroutou: ["Chinroutou", "All terminals", "清老頭"],
  chuuren: ["Chuuren poutou", "Nine gates", "九蓮宝燈"],
  "junsei-chuuren": ["Junsei chuuren poutou", "Pure nine gates", "純正九蓮宝燈"],
  suukantsu: ["Suukantsu", "Four kans", "四槓子"],
};

const namesOf = (key: string): Names => NAMES[key] ?? [key, key, key];

/** As players say it: "Tanyao", "断么九". */
export const yakuName = (key: string): string => namesOf(key)[language.value === "ja" ? 2 : 0];

/** The English for the romaji, "All simples". Japanese needs none. */
export const yakuGloss = (key: string): string | undefined => (language.value === "ja" ? undefined : namesOf(key)[1]);

/** As Japanese players say them in a sentence. */
const SPOKEN: Readonly<Record<string, string>> = {
  riichi: "リーチ",
  tanyao: "タンヤオ",
  haku: "白",
  hatsu: "發",
  chun: "中",
  sanshoku: "三色",
  ittsu: "一通",
  chanta: "チャンタ",
  junchan: "純チャン",
  toitoi: "トイトイ",
  honitsu: "ホンイツ",
  chinitsu: "チンイツ",
};

/** Within a sentence: "tanyao", "タンヤオ". */
export function yakuInProse(key: string): string {
  const [romaji, english, japanese] = namesOf(key);
  if (language.value === "ja") return SPOKEN[key] ?? japanese;
  return (/wind|dragon$/.test(english) ? english : romaji).toLowerCase();
}
