// Judges the kept games that have no present result, in the background and in the order of their list.
import type { JudgedDecision } from "haisai";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Alert } from "../../components/controls.tsx";
import { catalogue } from "../../state/review-filing.ts";
import { goalFor } from "../goal.ts";
import { t } from "../messages.ts";
import { Progress } from "../Progress.tsx";
import { type Reviewers, useReviewers } from "../reviewers.ts";
import { type Absence, keepResult, keptDecisions, keptRecord, load } from "../shelving.ts";
import { type Listed, titleOf } from "./listing.ts";

async function judge(id: string, reviewers: Reviewers): Promise<Absence | undefined> {
  const kept = await load(id);
  if (typeof kept === "string") return kept;
  const { player } = kept.entry;
  const { goal } = goalFor(kept.entry, player);
  const rounds: JudgedDecision[][] = [];
  const known = keptDecisions(kept, player);
  await reviewers.judge(kept.game, player, goal, known ? [] : [...kept.replay.rounds.keys()], (round, decisions) => {
    rounds[round] = decisions;
  });
  await keepResult(kept, player, known ?? rounds.flat(), goal);
  return undefined;
}

export interface Judging {
  /** Until every game that can be judged has been. */
  progress: JSX.Element | undefined;
  alerts: JSX.Element[];
}

export function useJudging(entries: readonly Listed[]): Judging {
  const [absences, setAbsences] = useState<ReadonlyMap<string, Absence>>(new Map());
  const waiting = entries.filter(({ id, result }) => !result && !absences.has(id));
  const latest = useRef(waiting);
  latest.current = waiting;
  const work = useReviewers(String(waiting.length > 0), async (reviewers) => {
    const failed = new Set<string>();
    for (;;) {
      // The list on show may be a moment behind what was just kept.
      const { items } = await catalogue.settled();
      const isUnjudged = ({ id }: Listed): boolean => {
        const entry = items.get(id);
        return entry !== undefined && !failed.has(id) && !keptRecord(entry);
      };
      const next = latest.current.find(isUnjudged);
      if (!next) return;
      const absence = await judge(next.id, reviewers);
      if (!absence) continue;
      failed.add(next.id);
      setAbsences((earlier) => new Map([...earlier, [next.id, absence]]));
    }
  });
  const [done, total] = [entries.length - waiting.length, entries.length];
  return {
    progress:
      done < total ? <Progress work={work} done={done} total={total} count={t.gamesDone(done, total)} /> : undefined,
    alerts: entries.flatMap(({ id, entry }) => {
      const absence = absences.get(id);
      return absence ? <Alert key={id}>{titleOf(entry) + t.colon + t.causes[absence]}</Alert> : [];
    }),
  };
}
