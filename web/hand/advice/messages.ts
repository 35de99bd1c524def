import { messages } from "../../i18n/language.ts";

export const t = messages(
  {
    noClaim: "You can't call or win on this tile.",
    noRon: { furiten: "It completes the hand, but you are furiten.", yaku: "It completes the hand, but with no yaku." },
    someoneDiscards: "Someone discards…",
    someoneDiscardsNote: "Pick the tile, and see whether to call it.",
    callOrPass: "Call or pass",
    anotherTile: "Other tile",
    takeBack: "Remove",
    playOn: (move: string) => `${move}, and play on`,
    riichiOrNot: "Riichi or silence",
    ronPays: "Mean ron",
    noYaku: "No yaku",
    afterCall: (tile: string, shanten: string, left: number) =>
      `Then discard ${tile}: ${shanten}, on ${left} ${left === 1 ? "tile" : "tiles"}`,
    afterMove: (shanten: string, left: number) => `${shanten}, on ${left} ${left === 1 ? "tile" : "tiles"}`,
    assumed: (all: string[]) => `Assumed: ${all.join(", ")}.`,
    assumptions: {
      turn: (turn: number, tilesLeft: number) => `turn ${turn} with ${tilesLeft} tiles in the wall`,
      scores: "level scores",
      opponents: "no riichi or call against you",
    },
    change: "Change",
  },
  {
    noClaim: "この牌は鳴くこともロンもできない。",
    noRon: { furiten: "和了形になるが、フリテンでロンできない。", yaku: "和了形になるが、役がなくロンできない。" },
    someoneDiscards: "他家が切ったら…",
    someoneDiscardsNote: "牌を選ぶと、鳴くかスルーかを答えます。",
    callOrPass: "鳴くかスルーか",
    anotherTile: "別の牌",
    takeBack: "取り消す",
    playOn: (move) => `${move}して進める`,
    riichiOrNot: "リーチかダマか",
    ronPays: "平均打点",
    noYaku: "役なし",
    afterCall: (tile, shanten, left) => `${tile}を切って${shanten}、受け入れ${left}枚`,
    afterMove: (shanten, left) => `${shanten}、受け入れ${left}枚`,
    assumed: (all) => `仮定：${all.join("、")}。`,
    assumptions: {
      turn: (turn, tilesLeft) => `${turn}巡目（山${tilesLeft}枚）`,
      scores: "点差なし",
      opponents: "他家のリーチと副露なし",
    },
    change: "変更",
  },
);
