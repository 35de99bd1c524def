import { formatInteger, formatPercent } from "../../i18n/numbers.ts";

/** "+310", "−1,250": to tens, since the last digit would be noise. */
export function formatGain(points: number): string {
  const tens = Math.round(points / 10) * 10;
  return (tens > 0 ? "+" : tens < 0 ? "−" : "") + formatInteger(Math.abs(tens));
}

/** "3,900": a hand's worth, to hundreds as it is paid. */
export const formatWorth = (points: number): string => formatInteger(Math.round(points / 100) * 100);

/** Two chances, with a decimal more where they would read the same. */
export function formatApart(own: number, other: number, decimals = 0): [string, string] {
  const both: [string, string] = [formatPercent(own, decimals), formatPercent(other, decimals)];
  return both[0] === both[1] && decimals < 2 ? formatApart(own, other, decimals + 1) : both;
}

/** "0.42", "13", "0.004": the goal's pay, without a sign. Goals differ a thousandfold in what they pay. */
export function formatPay(pay: number): string {
  const size = Math.abs(pay);
  return size.toFixed(size >= 99.5 ? 0 : size >= 0.995 ? 1 : size >= 0.0095 || size < 0.0005 ? 2 : 3);
}

/** "−0.42 pt" */
export function signedPay(pay: number): string {
  const text = formatPay(pay);
  return `${Number(text) === 0 ? "" : pay < 0 ? "−" : "+"}${text} pt`;
}

/** Of a `cost`, which is in thousandths of the goal's pay. */
export const costText = (cost: number): string => signedPay(-cost / 1000);
