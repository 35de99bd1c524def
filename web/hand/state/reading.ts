// All that the core says of one link at once.
import type { Analysis, Inspection, Position, Safety, Settled, ValueLimits, Warning } from "haisai";
import { haisai } from "../../core/module.ts";
import type { Params } from "../../state/address.ts";
import type { Damage } from "../../state/schema.ts";
import { FIRST_HAND } from "./examples.ts";
import { type HandLink, readLink, type View } from "./link.ts";

/** The slider's ends and its place. */
export interface Turn {
  first: number;
  last: number;
  now: number;
  /** Where the rivers alone would put it. */
  byRivers: number;
  limits: ValueLimits;
}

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
  warnings: Warning[];
  /** Nothing has been entered but winds and rules, so `position` holds an example. */
  isExample: boolean;
  /** The quiz's answer has not been asked for. */
  hidden: boolean;
}

export function turnOf(position: Position, layout: Inspection, chosen: number | undefined): Turn | undefined {
  if (!layout.playable || layout.missing > 0) return undefined;
  const limits = haisai.valueLimits(position);
  const last = limits.drawsInRound;
  const first = Math.max(last - limits.mostDraws, layout.drawn ? 1 : 0);
  const byRivers = last - limits.drawsLeft;
  return { first, last, byRivers, limits, now: Math.min(last, Math.max(first, chosen ?? byRivers)) };
}

export const hasTiles = ({ hand, dora, seen, river, passed, opponents, offer }: Position): boolean =>
  Boolean(hand || dora || seen || river || passed || offer || opponents?.length);

/** `savedRules` count only where the link has no hand: one with a hand and no rules means the default ones. */
export function readingOf(all: Params, savedRules: Params): Reading {
  const link = readLink(all);
  const namesNoHand = all.q === undefined && all.p === undefined && all.calls === undefined;
  if (namesNoHand && !link.entered.rules) link.entered = readLink({ ...savedRules, ...all }).entered;
  const isExample = namesNoHand && !hasTiles(link.entered);
  const settled = haisai.settle(isExample ? { ...link.entered, hand: FIRST_HAND } : link.entered, {
    unpassed: link.unpassed,
  });
  const { position } = settled;
  const layout = haisai.inspect(position);
  const options = { standardOnly: link.standardOnly, legalOnly: true };
  const analysis = layout.playable ? haisai.analyze(position, options) : undefined;
  return {
    ...link,
    ...settled,
    layout,
    analysis,
    turn: turnOf(position, layout, link.view.turn),
    danger: position.opponents?.length ? haisai.safety(position) : undefined,
    warnings: haisai.warnings(position, { ura: link.view.ura }),
    isExample,
    hidden: analysis !== undefined && link.view.quiz === "1",
  };
}
