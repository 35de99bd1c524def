import type { Wording } from "haisai";

export const utakazeReasons = {
  "no-dice-command": () => "コマンドは 5UK>=3 のように、ダイス数に続けて UK・UR・UO のいずれかを書きます。",
  "no-dragon-face": () => "@ の後には龍のダイスの目（1〜6）を書きます。",
  "not-at-least": () => "目標値は 5UK>=3 のように >= で指定します。",
  "no-target": () => ">= の後には目標値を書きます。",
  "target-in-opposed-roll": () => "対抗判定（UR・UO）に目標値は付けられません。",
  "text-after-command": ({ text }) => `ここに「${text}」は書けません。コマンドは 5UK@6>=3 の形です。`,
  "unreadable-sum": () => "かっこ内の式を計算できません。(3+4)UK のように数字で書いてください。",
  "dice-out-of-range": ({ text, min, max }) => `ダイス数は${min}〜${max}個です（入力は${text}）。`,
  "opposed-dice-out-of-range": ({ text, min, max }) => `対抗判定のダイス数は${min}〜${max}個です（入力は${text}）。`,
  "face-out-of-range": ({ text, min, max }) => `龍のダイスの目は${min}〜${max}です（入力は${text}）。`,
  "target-out-of-range": ({ text, min, max }) => `目標値は${min}〜${max}です（入力は${text}）。`,
} satisfies Record<string, Wording>;
