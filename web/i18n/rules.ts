import type { RulePreset } from "haisai";
import { messages } from "./language.ts";

const t = messages(
  {
    presets: {
      tenhou: "Tenhou",
      "mahjong-soul": "Mahjong Soul",
      "m-league": "M.League",
      wrc: "WRC",
      "ema-2025": "EMA 2025",
      ema: "EMA 2016",
    } satisfies Record<RulePreset["key"], string>,
    custom: "Custom",
    name: (preset: string) => `${preset} rules`,
  },
  {
    presets: {
      tenhou: "天鳳",
      "mahjong-soul": "雀魂",
      "m-league": "Mリーグ",
      wrc: "WRC",
      "ema-2025": "EMA 2025",
      ema: "EMA 2016",
    },
    custom: "カスタム",
    name: (preset) => `${preset}ルール`,
  },
);

/** "Tenhou"; without a key, "Custom". */
export const presetName = (key: RulePreset["key"] | undefined): string => (key ? t.presets[key] : t.custom);

/** "Tenhou rules". */
export const rulesName = (key: RulePreset["key"] | undefined): string => t.name(presetName(key));
