// When a missed problem comes back.
import { createEmptyCard, fsrs, Rating } from "ts-fsrs";
import type { Card } from "../../state/practice-deck.ts";

const scheduler = fsrs({ learning_steps: ["10m"], relearning_steps: ["10m"] });

/** A card that could wait this many days has been learnt. */
const LEARNT = 14;

/** The card after an answer at `now`; undefined once it has been learnt. */
export function rescheduled(card: Card, right: boolean, now: number): Card | undefined {
  const before = card.memory ? { ...card.memory, due: card.due } : createEmptyCard(now);
  // The scheduler refuses a time before the last answer, which an export from another clock can hold.
  const time = Math.max(now, card.memory?.last_review ?? 0);
  const { due, ...memory } = scheduler.next(before, time, right ? Rating.Good : Rating.Again).card;
  if (memory.scheduled_days >= LEARNT) return undefined;
  return { ...card, due: now + (due.getTime() - time), memory: { ...memory, last_review: now } };
}
