import type { RulePreset, Rules } from "haisai";
import { messages } from "./language.ts";

const t = messages(
  {
    presets: {
      tenhou: "Tenhou",
      "mahjong-soul": "Mahjong Soul",
      "m-league": "M.League",
      "wrc-2025": "WRC 2025",
      wrc: "WRC 2022",
      "ema-2025": "EMA 2025",
      ema: "EMA 2016",
      "tenhou-3": "Tenhou three-player",
      "mahjong-soul-3": "Mahjong Soul three-player",
    } satisfies Record<RulePreset["key"], string>,
    custom: "Custom",
    name: (preset: string) => `${preset} rules`,
    eastOnly: (rules: string) => `${rules}, East only`,
  },
  {
    presets: {
      tenhou: "天鳳",
      "mahjong-soul": "雀魂",
      "m-league": "Mリーグ",
      "wrc-2025": "WRC 2025",
      wrc: "WRC 2022",
      "ema-2025": "EMA 2025",
      ema: "EMA 2016",
      "tenhou-3": "天鳳三麻",
      "mahjong-soul-3": "雀魂三麻",
    },
    custom: "カスタム",
    name: (preset) => `${preset}ルール`,
    eastOnly: (rules) => `${rules}・東風戦`,
  },
);

/** "Tenhou"; without a key, "Custom". */
export const presetName = (key: RulePreset["key"] | undefined): string => (key ? t.presets[key] : t.custom);

/** "Tenhou rules", or with that `length` "Tenhou rules, East only". */
export function rulesName(key: RulePreset["key"] | undefined, length?: Rules["length"]): string {
  const name = t.name(presetName(key));
  return length === "east" ? t.eastOnly(name) : name;
}
