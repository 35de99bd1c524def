import { language } from "../i18n/language.ts";
import { dateOf } from "./state/days.ts";

/** "25 December" in the reader's order, "12月25日". */
export const dateText = (day: number): string =>
  new Date(dateOf(day)).toLocaleDateString(language.value, { month: "long", day: "numeric", timeZone: "UTC" });

/** "in 10 minutes", "3日後". */
export function timeUntil(time: number, now: number): string {
  const format = new Intl.RelativeTimeFormat(language.value);
  const minutes = Math.ceil((time - now) / 60_000);
  const hours = Math.round(minutes / 60);
  if (minutes < 60) return format.format(minutes, "minute");
  return hours < 24 ? format.format(hours, "hour") : format.format(Math.round(hours / 24), "day");
}
