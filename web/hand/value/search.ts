// Runs the search in a worker: first without detours, then with them.

import { type Goal, InputError, type Position, type Tile, type ValueExplanation, type ValueRow } from "haisai";
import { useEffect, useState } from "preact/hooks";
import { askWith } from "../../client/client.ts";
import { Cancelled, WorkerFailed } from "../../client/failures.ts";
import { tries, workerFailure } from "../state/adviser.ts";
import type { Reading } from "../state/reading.ts";
import type { Turn } from "../state/turn.ts";

interface Progress {
  /** What was asked. Nothing is shown for another question. */
  question: string;
  rows?: readonly ValueRow[];
  done?: boolean;
  failure?: InputError | WorkerFailed;
}

export interface Search extends Progress {
  position: Position;
  goal: Goal;
  detours: boolean;
  turn: Turn;
  /** Those left at the chosen turn. */
  draws: number;
}

/** One search serves every turn, so the slider starts none. Without a whole hand there is nothing to search. */
export function useSearch(state: Reading, isAsked: boolean): Search | undefined {
  const {
    position,
    view: { goal, detours },
  } = state;
  const turn = isAsked ? state.turn : undefined;
  const [progress, setProgress] = useState<Progress>({ question: "" });
  const question = JSON.stringify([position, goal, detours, tries.value]);

  useEffect(() => {
    if (!turn || (progress.question === question && progress.done)) return;
    const wanted = new AbortController();
    const ask = askWith({ signal: wanted.signal });
    const report = (news: Omit<Progress, "question">): void => setProgress({ question, ...news });
    const run = async (): Promise<void> => {
      for (const withDetours of detours ? [false, true] : [false]) {
        const options = { draws: turn.limits.mostDraws, detours: withDetours, goal };
        let rows: ValueRow[] | null = null;
        // In steps, so that the search can be dropped, and other questions are answered meanwhile.
        while (!rows) rows = await ask("evaluateStep", position, options);
        report({ rows, done: withDetours === detours });
      }
    };
    run().catch((failure) => {
      if (failure instanceof Cancelled) return;
      if (failure instanceof WorkerFailed) workerFailure.value = failure;
      else if (!(failure instanceof InputError)) throw failure;
      report({ failure, done: true });
    });
    return () => wanted.abort();
  }, [question, isAsked]);

  const current = progress.question === question ? progress : { question };
  return (
    turn && {
      ...current,
      position,
      goal,
      detours,
      turn,
      draws: turn.last - turn.now,
    }
  );
}

/** While the slider is dragged, only the turn that it rests on is explained. */
const REST_MS = 80;

/** Of the rows of `discards`, once the search is done. While the turn changes, the last ones stay, as stale. */
export function useExplanations(
  { question, position, draws, detours, goal, done }: Search,
  discards: readonly (Tile | null)[],
): { explanations: (ValueExplanation | undefined)[]; isStale: boolean } {
  const [known, setKnown] = useState({ question: "", draws, found: new Map<Tile | null, ValueExplanation>() });

  useEffect(() => {
    if (!done) return;
    const wanted = new AbortController();
    const ask = askWith({ signal: wanted.signal });
    const explain = async (discard: Tile | null): Promise<[Tile | null, ValueExplanation]> => [
      discard,
      await ask("explainValue", position, { draws, detours, goal, discard }),
    ];
    const timer = setTimeout(async () => {
      try {
        const found = new Map(await Promise.all(discards.map(explain)));
        setKnown({ question, draws, found });
      } catch (error) {
        if (error instanceof WorkerFailed) workerFailure.value = error;
        else if (!(error instanceof Cancelled)) throw error;
      }
    }, REST_MS);
    return () => {
      wanted.abort();
      clearTimeout(timer);
    };
  }, [question, done, draws, discards.join()]);

  const explanations = discards.map((discard) => (known.question === question ? known.found.get(discard) : undefined));
  return { explanations, isStale: known.draws !== draws || explanations.includes(undefined) };
}
