import type { Wording } from "../wording.js";

export const utakazeReasons = {
  "no-dice-command": () => "A command is the number of dice and then UK, UR or UO, as in 5UK>=3.",
  "no-dragon-face": () => "The dragon face, 1 to 6, must follow @.",
  "not-at-least": () => "A target is written with >=, as in 5UK>=3.",
  "no-target": () => "The target must follow >=.",
  "target-in-opposed-roll": () => "An opposed roll (UR or UO) has no target.",
  "text-after-command": ({ text }) => `“${text}” can't stand here. A whole command looks like 5UK@6>=3.`,
  "unreadable-sum": () => "The sum in brackets can't be worked out. Write it with numbers, as in (3+4)UK.",
  "dice-out-of-range": ({ text, min, max }) => `A check has ${min} to ${max} dice, not ${text}.`,
  "opposed-dice-out-of-range": ({ text, min, max }) => `An opposed roll has ${min} to ${max} dice, not ${text}.`,
  "face-out-of-range": ({ text, min, max }) => `The dragon face is from ${min} to ${max}, not ${text}.`,
  "target-out-of-range": ({ text, min, max }) => `The target is from ${min} to ${max}, not ${text}.`,
} satisfies Record<string, Wording>;
