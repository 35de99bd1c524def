// The game is worked out ahead, and shown by this clock. It sees only what the whole table does, so it can't tell tales.
import type { Event } from "haisai";
import type { Pace } from "../link.ts";

/** In milliseconds: about one player's turn. */
const BEAT: Record<Pace, number> = { slow: 1200, normal: 650, fast: 300, instant: 0 };

/** In beats: the least time before each event, and after it. */
const BEFORE: Partial<Record<Event["type"], number>> = {
  tsumo: 0.45,
  dahai: 0.55,
  reach: 0.55,
  chi: 0.7,
  pon: 0.7,
  daiminkan: 0.7,
  ankan: 0.55,
  kakan: 0.55,
  nukidora: 0.55,
  hora: 0.7,
  ryukyoku: 0.7,
};
const AFTER: Partial<Record<Event["type"], number>> = {
  start_kyoku: 0.8,
  reach: 1.3,
  chi: 1.2,
  pon: 1.2,
  daiminkan: 1.2,
  ankan: 1.2,
  kakan: 1.2,
  nukidora: 0.8,
  hora: 2.4,
  ryukyoku: 2.4,
};

export function pauseBetween(previous: Event | undefined, next: Event, pace: Pace): number {
  const isDoubleRon = previous?.type === "hora" && next.type === "hora";
  return isDoubleRon ? 0 : BEAT[pace] * Math.max(BEFORE[next.type] ?? 0, (previous && AFTER[previous.type]) ?? 0);
}

/** Before a move that a switch makes, so that the player sees the tile. */
export const pauseForSwitch = (pace: Pace): number => BEAT[pace];

export async function wait(milliseconds: number): Promise<void> {
  if (milliseconds > 0) await new Promise((resolve) => setTimeout(resolve, milliseconds));
}
