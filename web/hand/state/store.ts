// The Hand view's state is read from the address, and every edit is written back to it.
import { computed, effect, signal } from "@preact/signals";
import type { Analysis, Inspection, Position, Refusal } from "haisai";
import { attempt, haisai } from "../../core/module.ts";
import { open, type Params, params } from "../../state/address.ts";
import { FIRST_HAND } from "./examples.ts";
import { type HandLink, readLink, writeLink } from "./link.ts";
import type { LinkProblem } from "./link-reader.ts";

export interface HandState extends HandLink {
  /** Equal for equal positions, so that work can be kept while other parameters change. */
  key: string;
  layout: Inspection;
  /** Absent with 3n tiles. */
  analysis: Analysis | undefined;
  problems: LinkProblem[];
  /** The address names no hand, so the first visit's example shows. */
  isExample: boolean;
  isQuiz: boolean;
  /** The quiz's answer has not been asked for. */
  hidden: boolean;
}

const isExample = computed(() => ["q", "p", "calls"].every((key) => params.value[key] === undefined));

export const handState = computed<HandState>(() => {
  const link = readLink(isExample.value ? { ...FIRST_HAND, ...params.value } : params.value);
  const layout = haisai.inspect(link.position);
  const analysis = layout.playable ? haisai.analyze(link.position, { standardOnly: link.standardOnly }) : undefined;
  if (analysis) analysis.discards = analysis.discards.filter(({ tile }) => layout.discardable.includes(tile));
  const isQuiz = Boolean(params.value.quiz && analysis);
  const hidden = isQuiz && params.value.quiz !== "shown";
  return { ...link, key: JSON.stringify(link.position), layout, analysis, isExample: isExample.value, isQuiz, hidden };
});

/** Why the last click changed nothing; the next change clears it. */
export const clickRefusal = signal<Refusal | undefined>(undefined);
effect(() => {
  if (params.value) clickRefusal.value = undefined;
});

export const openHand = open;

export interface EditOptions {
  replace?: boolean;
  standardOnly?: boolean;
  /** Other parameters to change in the same step. */
  also?: Params;
}

/** Lays `changes` over the position. Throws the core's refusal, and then changes nothing. */
export function commit(changes: Partial<Position>, options: EditOptions = {}): void {
  const { position, standardOnly } = handState.value;
  const written = writeLink({
    position: { ...position, ...changes },
    standardOnly: options.standardOnly ?? standardOnly,
  });
  const quiz = changes.hand === undefined ? params.value.quiz : undefined;
  // Spread twice, so that the hand comes first in the link and the new values still win.
  openHand({ ...written, ...params.value, ...written, quiz, ...options.also }, options);
}

/** Makes a click's change: a refusal shows by the picker. Returns whether it was accepted. */
export function click(change: () => void): boolean {
  const { error } = attempt(change);
  clickRefusal.value = error;
  return !error;
}

/** `commit` for a click. */
export function edit(changes: Partial<Position> | (() => Partial<Position>), options?: EditOptions): boolean {
  return click(() => commit(typeof changes === "function" ? changes() : changes, options));
}

/** A new hand on an empty table, under the same winds and rules. */
export function startHand(hand: string, also?: Params): void {
  const { position, standardOnly } = handState.value;
  const { round, seat, rules } = position;
  openHand({ ...writeLink({ position: { hand, round, seat, rules }, standardOnly }), ...also });
}
