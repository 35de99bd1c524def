// All that the core says of one link at once.
import type { Analysis, Inspection, Position, Safety, Settled, Warning } from "haisai";
import { haisai } from "../../client/module.ts";
import type { Params } from "../../state/address.ts";
import { type ChosenGoal, goalOf } from "../../state/goal.ts";
import type { Damage } from "../../state/schema.ts";
import type { Advice, Question } from "./advice.ts";
import { FIRST_HAND, FIRST_HAND_OF_THREE } from "./examples.ts";
import { type HandLink, readLink, type View } from "./link.ts";
import { type Turn, turnOf } from "./turn.ts";

export interface Reading extends HandLink, Settled {
  view: View;
  damage: Damage[];
  /** Of `position`, which every answer is about: what was entered, and what follows from it. */
  layout: Inspection;
  /** Absent with 3n tiles. */
  analysis: Analysis | undefined;
  /** Absent unless the hand is whole. */
  turn: Turn | undefined;
  /** Absent while no opponent is entered. */
  danger: Safety | undefined;
  goal: ChosenGoal;
  /** For the adviser. */
  question: Question;
  /** Absent until it has answered. */
  advice: Advice | undefined;
  /** There is a move to choose, and the adviser is still on its way. */
  awaitsAdvice: boolean;
  warnings: Warning[];
  /** Nothing has been entered but winds and rules, so `position` holds an example. */
  isExample: boolean;
}

export const hasTiles = ({ hand, dora, seen, river, passed, opponents, offer, norths }: Position): boolean =>
  Boolean(hand || dora || seen || river || passed || offer || norths || opponents?.length);

/** What is saved counts only where the link has no hand: one with a hand and no rules or goal means the defaults. */
export function readingOf(all: Params, savedRules: Params, savedGoal: string | undefined): Reading {
  const link = readLink(all);
  const namesNoHand = all.q === undefined && all.p === undefined && all.calls === undefined;
  if (namesNoHand && !link.entered.rules) link.entered = readLink({ ...savedRules, ...all }).entered;
  if (namesNoHand) link.view.pay ??= savedGoal;
  const isExample = namesNoHand && !hasTiles(link.entered);
  const example = link.entered.rules?.players === 3 ? FIRST_HAND_OF_THREE : FIRST_HAND;
  const settled = haisai.settle(isExample ? { ...link.entered, hand: example } : link.entered, {
    unpassed: link.unpassed,
  });
  const { position } = settled;
  const layout = haisai.inspect(position);
  const options = { standardOnly: link.standardOnly, legalOnly: true };
  const analysis = layout.playable ? haisai.analyze(position, options) : undefined;
  // How a hand was won means nothing without the win.
  if (analysis?.shanten !== -1 || layout.missing > 0) link.view = { ...link.view, win: undefined, ura: undefined };
  const turn = turnOf(position, layout, link.view);
  const atTurn = { ...position, tilesLeft: turn?.tilesLeft ?? position.tilesLeft };
  // The adviser knows nothing of how a hand is said to be won, so its figures can't stand beside that score.
  const isScored = Boolean(link.view.win?.length || link.view.ura);
  const goal = goalOf(link.view.pay, layout.rules);
  const hasDecision = Boolean(turn && (layout.drawn || position.offer)) && !isScored;
  return {
    ...link,
    ...settled,
    layout,
    analysis,
    turn,
    danger: position.opponents?.length ? haisai.safety(atTurn) : undefined,
    goal,
    question: { position: atTurn, goal: goal.goal, hasDecision },
    advice: undefined,
    awaitsAdvice: hasDecision,
    warnings: haisai.warnings(position, { ura: link.view.ura }),
    isExample,
  };
}

/** With the adviser's answer to its `question`, or undefined if none will come. */
export const advised = (reading: Reading, advice: Advice | undefined): Reading => ({
  ...reading,
  advice,
  awaitsAdvice: false,
});
