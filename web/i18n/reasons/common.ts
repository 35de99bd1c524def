import type { Wording } from "haisai";

export const commonReasons = {
  "text-too-long": ({ max }) => `${max}文字を超える入力は読めません。`,
  "number-out-of-range": ({ min, max }) => `${min}から${max}までの整数を指定してください。`,
  "wrong-type": ({ name }) => `${name} の型が違います。`,
  "unknown-key": ({ name }) => `${name} という項目はありません。`,
  "missing-key": ({ name }) => `${name} の指定が必要です。`,
  "wrong-length": ({ name, expected }) => `${name} の個数は ${expected} にしてください。`,
  "detached-array": ({ name }) => `${name} のバッファは転送済みで、中身がありません。`,
  "argument-too-large": ({ name }) => `${name} が大きすぎます。`,
  "no-such-choice": ({ name, expected }) => `${name} は ${expected} のいずれかにしてください。`,
} satisfies Record<string, Wording>;
