// What the device holds of a player's practice, as the view reads it.
import { computed } from "@preact/signals";
import type { Drill } from "haisai";
import { loadCore } from "../../client/module.ts";
import { mirror } from "../../state/mirror.ts";
import { type Answer, answerId, answerLog, type LoggedAnswer } from "../../state/practice-answers.ts";
import { type Card, deck } from "../../state/practice-deck.ts";
import { problemKey } from "../../state/problem-link.ts";
import { dayAt } from "./days.ts";
import type { Course, Posed } from "./link.ts";
import { rescheduled } from "./schedule.ts";

// This module can be up before the core is, and a card is checked by the core.
const cardMirror = mirror(deck, loadCore("hand"));
const answerMirror = mirror(answerLog);

export const isRead = computed(() => Boolean(cardMirror.listing.value && answerMirror.listing.value));
export const storageTrouble = computed(() => deck.trouble.value ?? answerLog.trouble.value);
export const unreadableItems = computed(
  () => (cardMirror.listing.value?.unreadable.size ?? 0) + (answerMirror.listing.value?.unreadable.size ?? 0),
);

const keys = new WeakMap<Card, string>();

/** A card's id is its problem's key, but another release may have spelt that otherwise. */
const filed = computed(() => {
  const byKey = new Map<string, { id: string; card: Card }>();
  for (const [id, card] of cardMirror.listing.value?.items ?? []) {
    const key = keys.get(card) ?? problemKey(card.problem);
    keys.set(card, key);
    byKey.set(key, { id, card });
  }
  return byKey;
});
const idOf = (key: string): string => filed.peek().get(key)?.id ?? key;

export const cardOf = (key: string): Card | undefined => filed.value.get(key)?.card;
/** The soonest first. */
export const cards = computed(() => [...filed.value.values()].map(({ card }) => card).sort((a, b) => a.due - b.due));
export const dueCards = (now: number): Card[] => cards.value.filter(({ due }) => due <= now);

/** In the order given. */
export const answers = computed(() =>
  [...(answerMirror.listing.value?.items.values() ?? [])].sort((a, b) => a.time - b.time),
);

/** Whether each drill of a daily set was answered right; nothing for one that is still to do. */
export const dailyMarks = (day: number): Partial<Record<Drill, boolean>> =>
  Object.fromEntries(answers.value.filter(({ daily }) => daily === day).map(({ drill, right }) => [drill, right]));

export const dailyAnswer = (day: number, drill: Drill): LoggedAnswer | undefined =>
  answerMirror.listing.value?.items.get(answerId({ day, daily: day, drill }, ""));

let writing = Promise.resolve();

/** Resolves once all that was recorded can be read here. */
export async function recorded(): Promise<void> {
  await writing;
  await Promise.all([cardMirror.settled(), answerMirror.settled()]);
}

async function reschedule(
  { key, problem, question }: Posed,
  right: boolean,
  course: Course,
  now: number,
): Promise<void> {
  const id = idOf(key);
  const { value: card } = await deck.get(id);
  // A right answer that was just seen says nothing of memory.
  if (right && !(card && (card.due <= now || course.set === "due"))) return;
  const next = rescheduled({ problem, due: now, ...card, drill: question.drill }, right, now);
  await (next ? deck.set(id, next) : deck.remove(id));
}

/** Resolves once it is written, and can be read here. */
export function record(posed: Posed, chosen: Answer, right: boolean, course: Course): Promise<void> {
  const time = Date.now();
  const daily = course.set === "daily" ? (course.day ?? dayAt(time)) : undefined;
  const given = daily === undefined ? undefined : { key: posed.key, answer: chosen };
  const players = posed.problem.position.rules?.players === 3 ? (3 as const) : undefined;
  const answer = { day: dayAt(time), time, drill: posed.question.drill, right, players, daily, given };
  writing = writing.then(async () => {
    await Promise.all([
      answerLog.update(answerId(answer, posed.problem.position.hand), (first) => (first ? undefined : answer)),
      reschedule(posed, right, course, time),
    ]);
  });
  return recorded();
}

export function forgetCard(key: string): void {
  writing = writing.then(() => deck.remove(idOf(key)));
}
