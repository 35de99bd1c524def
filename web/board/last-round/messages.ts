import type { Meets } from "haisai";
import { messages } from "../../i18n/language.ts";

export const t = messages(
  {
    title: "Last round",
    now: (place: string) => `you are ${place}`,
    needs: "To reach",
    ronFrom: (who: string) => `Ron from ${who}`,
    tsumo: "Tsumo",
    hanFu: (han: number, fu: number) => `${han} han ${fu} fu`,
    han: (han: number): string => (han >= 13 ? "yakuman" : `${han} han`),
    meets: {
      "on-every-wait": "✓ enough",
      "on-some-waits": "on some waits",
      "with-riichi": "with riichi",
      no: "✕ short",
      likely: "likely enough",
      unlikely: "likely short",
    } satisfies Record<Meets, string>,
    leads: "Any win keeps first place.",
    outOfReach: "No one hand reaches a better place.",
    dealingIn: "Dealing in",
    dealIn: (who: string, most: string | null | undefined) =>
      `${who}: ${most === null ? "never costs the place" : most ? `keeps the place up to ${most}` : "always costs the place"}`,
    draw: "A draw",
    drawPlaces: (tenpai: string, noten: string) => `${tenpai} in tenpai; ${noten} without`,
    through: " to ",
    note: "Each figure is the hand's own points. Honba and sticks are counted in, and the game is taken to end.",
    mayExtend: "Nobody has the score that ends it yet, so it may go on.",
  },
  {
    title: "オーラス条件",
    now: (place) => `現在${place}`,
    needs: "目標",
    ronFrom: (who) => `${who}からロン`,
    tsumo: "ツモ",
    hanFu: (han, fu) => `${fu}符${han}翻`,
    han: (han) => (han >= 13 ? "役満" : `${han}翻`),
    meets: {
      "on-every-wait": "✓ 足りる",
      "on-some-waits": "高目なら",
      "with-riichi": "リーチで届く",
      no: "✕ 足りない",
      likely: "届きそう",
      unlikely: "足りなそう",
    },
    leads: "和了すればトップを守れます。",
    outOfReach: "一度の和了では着順は上がりません。",
    dealingIn: "放銃",
    dealIn: (who, most) =>
      `${who}：${most === null ? "着順は落ちない" : most ? `${most}点までなら着順維持` : "必ず着順が落ちる"}`,
    draw: "流局",
    drawPlaces: (tenpai, noten) => `聴牌なら${tenpai}、ノーテンなら${noten}`,
    through: "〜",
    note: "数字は手役の点数です。本場と供託は計算に入れ、この局で終了するものとしています。",
    mayExtend: "終局に必要な点数に誰も達していないため、延長になることがあります。",
  },
);
