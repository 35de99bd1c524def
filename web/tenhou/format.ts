import { language } from "../i18n/language.ts";
import { formatInteger } from "../i18n/numbers.ts";
import { t } from "./messages.ts";

// Making a format costs far more than using it, and a run shows dozens of figures a frame.
const formats = new Map<string, Intl.NumberFormat>();

function format(value: number, notation: "standard" | "compact", digits: number): string {
  const key = `${language.value} ${notation} ${digits}`;
  const known =
    formats.get(key) ?? new Intl.NumberFormat(language.value, { notation, maximumSignificantDigits: digits });
  formats.set(key, known);
  return known.format(value);
}

export const significant = (value: number, digits: number): string => format(value, "standard", digits);

/** "2.82M", "282万". */
export const compact = (value: number, digits = 3): string => format(value, "compact", digits);

export const oneIn = (count: number): string =>
  t.figures.oneIn(count < 100 ? significant(count, 3) : formatInteger(count));

/** Short enough for a narrow column: "1/330,500", "1/3.248B". */
export function shortOdds(chance: number): string {
  if (chance === 0) return "0";
  return `1/${1 / chance < 1e6 ? significant(1 / chance, 4) : compact(1 / chance, 4)}`;
}

/** An average number of hits: "3,025", "0.31". */
export const meanHits = (mean: number): string => (mean < 100 ? significant(mean, 2) : formatInteger(mean));

/** Three digits however small the chance; never a rounded 100%. */
export const percent = (chance: number): string => (chance > 0.999 ? ">99.9%" : `${significant(100 * chance, 3)}%`);

/** In its two largest units: "2h 5m", "1.4s". */
export function duration(seconds: number): string {
  if (seconds < 10) return `${seconds.toFixed(1)}${t.figures.units[3]}`;
  const whole = Math.round(seconds);
  const parts = [whole / 86_400, (whole / 3600) % 24, (whole / 60) % 60, whole % 60].map(Math.floor);
  const first = parts.findIndex((part) => part > 0);
  return parts
    .map((part, unit) => `${part}${t.figures.units[unit]}`)
    .slice(first, first + 2)
    .join(t.figures.gap);
}
