// The answers that are on show: a problem that has been answered stays so after Back or a reload.
import { signal } from "@preact/signals";
import type { Problem, Question } from "haisai";
import * as v from "valibot";
import { moveKey } from "../../board/advice/moves.ts";
import type { Ask } from "../../client/client.ts";
import { useAsked } from "../../client/useAsked.ts";
import { ANSWER, type Answer } from "../../state/practice-answers.ts";
import { withStorage } from "../../state/settings.ts";
import { dayAt } from "./days.ts";
import type { Course, Posed } from "./link.ts";
import { dailyAnswer } from "./record.ts";

const KEY = "haisai.given";
const GIVEN = v.fallback(v.pipe(v.string(), v.parseJson(), v.record(v.string(), ANSWER)), {});
const KEPT = 200;

// A link that is opened afresh asks its problem afresh.
const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
const earlier = arrival?.type === "navigate" ? undefined : withStorage(() => sessionStorage.getItem(KEY));

/** By problem, in this tab. */
const answers = signal<Readonly<Record<string, Answer | undefined>>>(v.parse(GIVEN, earlier));
answers.subscribe((all) => withStorage(() => sessionStorage.setItem(KEY, JSON.stringify(all))));

export function setGiven(key: string, answer: Answer | undefined): void {
  const others = Object.entries(answers.peek()).filter(([each]) => each !== key);
  answers.value = { ...Object.fromEntries(others.slice(-KEPT)), [key]: answer };
}

/** Whether it is one of the answers that the problem offers. */
function fits({ moves, tiles, payments }: Question, answer: Answer): boolean {
  if (typeof answer === "number") return payments.some(({ total }) => total === answer);
  if (Array.isArray(answer)) return answer.length > 0 && answer.every((tile) => tiles.includes(tile));
  return moves.some((move) => moveKey(move) === moveKey(answer));
}

function grade(ask: Ask, problem: Problem, answer: Answer): Promise<{ right: boolean }> {
  if (typeof answer === "number") return ask("gradePayment", problem, answer);
  return Array.isArray(answer) ? ask("gradeWaits", problem, answer) : ask("gradeMove", problem, answer);
}

/**
 * Undefined while the problem is open. A daily problem is "settled" if its mark stands but its answer can't be shown
 * beside that, because another release set the problem or graded it.
 */
export function useGiven(posed: Posed | undefined, { set, day }: Course): Answer | "settled" | undefined {
  const isDaily = set === "daily";
  const first = posed && isDaily ? dailyAnswer(day ?? dayAt(Date.now()), posed.question.drill) : undefined;
  const kept = isDaily ? first?.given : posed && { key: posed.key, answer: answers.value[posed.key] };
  const answer =
    posed && kept?.key === posed.key && kept.answer !== undefined && fits(posed.question, kept.answer)
      ? kept.answer
      : undefined;
  const { value: now } = useAsked(first && answer ? JSON.stringify(kept) : undefined, (ask) =>
    grade(ask, (posed as Posed).problem, answer as Answer),
  );
  return first && (answer === undefined || (now && now.right !== first.right)) ? "settled" : answer;
}
