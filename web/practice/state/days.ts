// The core counts days from 1 January 1970. A day begins at the player's own midnight.
const DAY = 86_400_000;

export function dayAt(time: number): number {
  const date = new Date(time);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY;
}

/** "2026-12-25" */
export const dateOf = (day: number): string => new Date(day * DAY).toISOString().slice(0, 10);

/** Undefined for other text, and for a date such as 30 February. */
export function readDate(text: string): number | undefined {
  const day = Date.parse(text) / DAY;
  return Number.isInteger(day) && dateOf(day) === text ? day : undefined;
}
