import type { Wording } from "haisai";

export const valueReasons = {
  "more-draws-than-tiles": ({ unseen }) => `ツモ回数は、見えていない牌の枚数（${unseen}枚）までです。`,
  "riichi-before-tenpai": () => "河にリーチ宣言牌がありますが、手牌は聴牌していません。",
  "no-such-row": () => "その打牌は、この探索の結果にありません。",
  "goal-places": ({ count }) => `目標には、1位から${count}位までのポイントをすべて指定してください。`,
  "goal-order": () => "目標のポイントは、順位や点数が良いほど高くなるように指定してください。",
  "goal-too-large": ({ max }) => `目標のポイントは、±${max}の範囲で指定してください。`,
  "goal-room": ({ count }) => `その卓の${count}人打ちの段位ポイントは登録されていません。`,
  "goal-rank": () => "その段位は存在しないか、段位ポイントの増減がありません。",
  "goal-unknown": () =>
    "目標は placement、points、place、卓と段位（houou-dan-8 など）、各順位のポイント（90,45,0,-135 など）のいずれかで指定してください。",
  "records-mix-players": () => "三人麻雀と四人麻雀の成績は合算できません。",
} satisfies Record<string, Wording>;
