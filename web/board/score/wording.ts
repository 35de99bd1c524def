// Scores in words, for the cards and for the result copied as text.
import type { WayScore, WinScore, WinValue } from "haisai";
import { formatInteger } from "../../i18n/numbers.ts";
import { t } from "./messages.ts";
import { yakuName } from "./yaku-names.ts";

export const WAYS = ["ron", "tsumo"] as const;
export type Way = (typeof WAYS)[number];

export function limitText({ limit, yakuman }: WinValue): string | undefined {
  return yakuman > 1 ? t.yakumanTimes(yakuman) : limit ? t.limits[limit] : undefined;
}

export const hanFuText = ({ han, fu }: WinValue): string | undefined => (han > 0 ? t.hanFu(han, fu) : undefined);

/** "Riichi, Pinfu · 2 han 30 fu" */
export function valueText(value: WinValue): string {
  const yaku = value.yaku.map(({ key }) => yakuName(key)).join(t.joiner);
  return [yaku, hanFuText(value), limitText(value)].filter(Boolean).join(" · ");
}

export function paymentLines({ payments, honbaPoints, stickPoints }: WinScore): string[] {
  const { discarder, dealer, eachNonDealer } = payments;
  const each = formatInteger(eachNonDealer);
  const shared = dealer > 0 ? t.splitPay(each, formatInteger(dealer)) : [t.allPay(each)];
  return [
    ...(discarder > 0 ? [t.discarderPays(formatInteger(discarder))] : shared),
    ...(honbaPoints > 0 ? [t.withHonba(formatInteger(honbaPoints))] : []),
    ...(stickPoints > 0 ? [t.withSticks(formatInteger(stickPoints))] : []),
  ];
}

/** The points, or in a word why there are none. */
export function headline(score: WayScore): string {
  if (score.result === "win") return score.furiten ? t.furiten : formatInteger(score.points);
  return { "no-yaku": t.noYaku, "not-a-win": t.notAWin, impossible: t.impossible }[score.result];
}

export const isPaid = (score: WayScore): boolean => score.result === "win" && !score.furiten;
