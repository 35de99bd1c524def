// Runs the search in a worker: first without detours, then with them.
import { type Goal, InputError, type Position, type Tile, type ValueExplanation, type ValueRow } from "haisai";
import { useEffect, useState } from "preact/hooks";
import { CoreWorker, WorkerFailed } from "../../client/CoreWorker.ts";
import type { Reading } from "../state/reading.ts";
import type { Turn } from "../state/turn.ts";

let worker: CoreWorker | undefined;

function searcher(): CoreWorker {
  if (!worker || worker.ended) worker = new CoreWorker();
  return worker;
}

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
  retry(): void;
  /** For a worker that fails after the search, while a row is explained. */
  fail(failure: WorkerFailed): void;
}

/** One search serves every turn, so the slider starts none. Without a whole hand there is nothing to search. */
export function useSearch(state: Reading, isAsked: boolean): Search | undefined {
  const {
    position,
    view: { goal, detours },
  } = state;
  const turn = isAsked ? state.turn : undefined;
  const [tries, setTries] = useState(0);
  const [progress, setProgress] = useState<Progress>({ question: "" });
  const question = JSON.stringify([position, goal, detours, tries]);

  useEffect(() => {
    if (!turn || (progress.question === question && progress.done)) return;
    let isWanted = true;
    const report = (news: Omit<Progress, "question">): void => {
      if (isWanted) setProgress({ question, ...news });
    };
    const run = async (): Promise<void> => {
      for (const withDetours of detours ? [false, true] : [false]) {
        const options = { draws: turn.limits.mostDraws, detours: withDetours, goal };
        let rows: ValueRow[] | null = null;
        // In steps, because Chromium lets an ended worker run on for two seconds, and they would pile up.
        while (isWanted && !rows) rows = await searcher().call("evaluateStep", position, options);
        if (rows) report({ rows, done: withDetours === detours });
      }
    };
    run().catch((failure) => {
      if (!(failure instanceof InputError || failure instanceof WorkerFailed)) throw failure;
      report({ failure, done: true });
    });
    return () => {
      isWanted = false;
    };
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
      retry: () => setTries(tries + 1),
      fail: (failure) => setProgress({ ...current, failure }),
    }
  );
}

/** While the slider is dragged, only the turn that it rests on is explained. */
const REST_MS = 80;

/** Of the rows of `discards`, once the search is done. While the turn changes, the last ones stay, as stale. */
export function useExplanations(
  { question, position, draws, detours, goal, done, fail }: Search,
  discards: readonly (Tile | null)[],
): { explanations: (ValueExplanation | undefined)[]; isStale: boolean } {
  const [known, setKnown] = useState({ question: "", draws, found: new Map<Tile | null, ValueExplanation>() });

  useEffect(() => {
    if (!done) return;
    let isWanted = true;
    const explain = async (discard: Tile | null): Promise<[Tile | null, ValueExplanation]> => [
      discard,
      await searcher().call("explainValue", position, { draws, detours, goal, discard }),
    ];
    const timer = setTimeout(async () => {
      try {
        const found = new Map(await Promise.all(discards.map(explain)));
        if (isWanted) setKnown({ question, draws, found });
      } catch (error) {
        if (!(error instanceof WorkerFailed)) throw error;
        if (isWanted) fail(error);
      }
    }, REST_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [question, done, draws, discards.join()]);

  const explanations = discards.map((discard) => (known.question === question ? known.found.get(discard) : undefined));
  return { explanations, isStale: known.draws !== draws || explanations.includes(undefined) };
}
