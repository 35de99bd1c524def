import { messages } from "../i18n/language.ts";

export const t = messages(
  {
    hand: "Hand",
    drawn: "Drawn",
    faceDown: "Face down",
    dora: (tile: string) => `${tile}, dora`,
    call: "Call",
    closedKan: "Closed kan",
    from: { left: ", from the left", across: ", from across", right: ", from the right" },
    riverTile: (place: number, tile: string) => `Discard ${place}: ${tile}`,
    marks: { riichi: ", riichi", called: ", called away", tsumogiri: ", just drawn" },
    discard: "Discard",
    sortBy: (column: string) => `Sort by ${column}`,
    best: "best",
    unfold: (tile: string) => `Discarding ${tile}: details`,
  },
  {
    hand: "手牌",
    drawn: "ツモ",
    faceDown: "伏せた牌",
    dora: (tile) => `${tile}、ドラ`,
    call: "副露",
    closedKan: "暗槓",
    from: { left: "、上家から", across: "、対面から", right: "、下家から" },
    riverTile: (place, tile) => `${place}枚目：${tile}`,
    marks: { riichi: "、リーチ宣言牌", called: "、鳴かれた", tsumogiri: "、ツモ切り" },
    discard: "打牌",
    sortBy: (column) => `${column}で並べ替え`,
    best: "最良",
    unfold: (tile) => `${tile}切りの詳細`,
  },
);
