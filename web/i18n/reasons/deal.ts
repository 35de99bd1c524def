import type { Wording } from "haisai";
import { formatInteger } from "../numbers.ts";

export const dealReasons = {
  "count-unreadable": () => "整数として読めません。10億、1,000,000,000、1e9 のように書いてください。",
  "count-out-of-range": ({ max }) => `1から${formatInteger(Number(max))}までの整数を指定してください。`,
  "not-a-chance": () => "確率は0から1までの数で指定してください。",
  "deals-per-game-out-of-range": ({ min, max }) => `1試合の親の配牌は${min}回から${max}回までで指定してください。`,
  "list-too-large": ({ megabytes }) => `${megabytes} MBを超えるリストは読めません。ファイルを分けてください。`,
  "list-too-many-lines": ({ max }) =>
    `${formatInteger(Number(max))}行を超えるリストは読めません。ファイルを分けてください。`,
  "list-not-text": () => "テキストとして読めないファイルです。1行に1手牌の、UTF-8のテキストかCSVで保存してください。",
  "two-hands-in-row": ({ first, second }) =>
    `${first}列目と${second}列目の両方に手牌があります。判定する列にだけ見出し「手牌」を付けてください。`,
  "number-or-tile": ({ text }) =>
    `「${text}」が行の番号か牌か分かりません。番号なら後ろにピリオドを付け、牌なら次の牌に続けて書いてください。`,
} satisfies Record<string, Wording>;
