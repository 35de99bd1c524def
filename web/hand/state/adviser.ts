// Puts the open position to the adviser, and remembers the last answers, so that Undo shows its own at once.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { askWith } from "../../client/client.ts";
import { Cancelled, WorkerFailed } from "../../client/failures.ts";
import { type Advice, adviceOn, type Question } from "./advice.ts";
import { advised, type Reading } from "./reading.ts";

const ANSWERS_KEPT = 40;

const answers = signal<readonly { question: string; advice: Advice }[]>([]);
const answerTo = (question: Question): Advice | undefined => {
  const text = JSON.stringify(question);
  return answers.value.find((each) => each.question === text)?.advice;
};

/** Of the worker, whichever part of the view was asking it. */
export const workerFailure = signal<WorkerFailed | undefined>(undefined);
/** All that the view asks of the worker is asked again when this changes. */
export const tries = signal(0);

export function tryAgain(): void {
  workerFailure.value = undefined;
  tries.value++;
}

/** The reading with what is known of its advice by now. */
export function withKnownAdvice(reading: Reading): Reading {
  const advice = answerTo(reading.question);
  return advice || workerFailure.value ? advised(reading, advice) : reading;
}

export function useAdviser(question: Question): void {
  const text = JSON.stringify(question);
  useEffect(() => {
    if (answerTo(question)) return;
    const wanted = new AbortController();
    adviceOn(question, askWith({ signal: wanted.signal })).then(
      (advice) => {
        answers.value = [{ question: text, advice }, ...answers.value].slice(0, ANSWERS_KEPT);
        if (workerFailure.value) tryAgain();
      },
      (error) => {
        if (error instanceof WorkerFailed) workerFailure.value = error;
        else if (!(error instanceof Cancelled)) throw error;
      },
    );
    return () => wanted.abort();
  }, [text, tries.value]);
}
