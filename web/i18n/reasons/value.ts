import type { Wording } from "haisai";

export const valueReasons = {
  "more-draws-than-tiles": ({ unseen }) => `ツモ回数は、見えていない牌の枚数（${unseen}枚）までです。`,
  "riichi-before-tenpai": () => "河にリーチ宣言牌がありますが、手牌は聴牌していません。",
  "no-such-row": () => "その打牌は、この探索の結果にありません。",
  "goal-places": ({ count }) => `目標には、1位から${count}位までのポイントをすべて指定してください。`,
  "goal-order": () => "目標のポイントは、順位や点数が良いほど高くなるように指定してください。",
  "goal-too-large": ({ max }) => `目標のポイントは、±${max}の範囲で指定してください。`,
} satisfies Record<string, Wording>;
