// What the adviser says of a position. It thinks in a worker, so all else is shown first.
import { type AdviceGoal, type AdviceRow, InputError, type OpponentThreat, type Position } from "haisai";
import type { Ask } from "../../client/client.ts";

export interface Question {
  position: Position;
  goal: AdviceGoal;
  hasDecision: boolean;
}

export interface Advice {
  /** Absent without a decision, and for a table that the adviser refuses. Empty if an offer can't be claimed. */
  rows: AdviceRow[] | undefined;
  threats: OpponentThreat[];
  /** In the live wall, as the adviser counts them. */
  tilesLeft: number;
}

export async function adviceOn({ position, goal, hasDecision }: Question, ask: Ask): Promise<Advice> {
  const unlessRefused = (error: unknown): undefined => {
    if (!(error instanceof InputError)) throw error;
  };
  const [rows, threats, tilesLeft] = await Promise.all([
    hasDecision ? ask("advise", position, { goal }).catch(unlessRefused) : undefined,
    position.opponents?.length ? ask("threats", position) : [],
    ask("assumedTilesLeft", position),
  ]);
  return { rows, threats, tilesLeft };
}
