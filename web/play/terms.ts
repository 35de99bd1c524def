import { rulesName } from "../i18n/rules.ts";
import { presetOf } from "../state/rules-link.ts";
import type { Terms } from "./link.ts";
import { t } from "./messages.ts";

/** "Hanchan · Tenhou rules · Strong" */
export function termsText({
  rules,
  level,
  isFromLog,
}: Omit<Terms, "seed"> & { isFromLog?: boolean | undefined }): string {
  const preset = presetOf(rules);
  return [
    isFromLog ? t.fromLog : t.lengths[rules.length],
    rulesName(preset?.key),
    t.against(t.levels[level][0] as string),
  ].join(" · ");
}

const tenths = new Intl.NumberFormat("en-US", {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
  signDisplay: "exceptZero",
});

/** "+52.4" */
export const finalPoints = (points: number): string => tenths.format(points).replace("-", "−");
