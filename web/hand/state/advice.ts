// What the adviser says of a position, once its part of the core is there.
import type { AdviceRow, OpponentThreat, Position, Safety } from "haisai";
import { attempt, haisai } from "../../client/module.ts";
import type { Turn } from "./turn.ts";

export type AdviserState = "loading" | "ready" | "failed";

export interface Advice {
  /** Absent without a decision, and for a table that the adviser refuses. Empty if an offer can't be claimed. */
  rows: AdviceRow[] | undefined;
  threats: OpponentThreat[];
  /** In the live wall, as the adviser counts them. */
  tilesLeft: number;
}

/** Unfolding a row changes the link and not the position, so the adviser need not think again. */
let last: { question: string; advice: Advice } | undefined;

export function adviceOn(position: Position, turn: Turn | undefined, hasDecision: boolean): Advice {
  const atTurn = { ...position, tilesLeft: turn?.tilesLeft ?? position.tilesLeft };
  const question = JSON.stringify([atTurn, hasDecision]);
  if (last?.question === question) return last.advice;
  const advice = {
    rows: hasDecision ? attempt(() => haisai.advise(atTurn)).value : undefined,
    threats: position.opponents?.length ? haisai.threats(atTurn) : [],
    tilesLeft: haisai.assumedTilesLeft(atTurn),
  };
  last = { question, advice };
  return advice;
}

/** `safety` has chances only against a riichi, and the adviser's fill in the rest. */
export function withThreats(safety: Safety, advice: Advice | undefined): Safety {
  const opponents = safety.opponents.map((opponent) => {
    const read = advice?.threats.find(({ seat }) => seat === opponent.seat)?.tiles;
    const tiles = opponent.tiles.map((each, place) => ({
      ...each,
      chance: each.chance ?? read?.[place]?.chance ?? null,
    }));
    return { ...opponent, tiles };
  });
  return { ...safety, opponents };
}
