// What the scorer has to say of a whole hand.
import type { NineTerminals, RiichiKanRuling, Tile, WaitValues } from "haisai";
import { haisai } from "../../client/module.ts";
import type { Reading } from "../state/reading.ts";
import { type Win, winOf } from "./win.ts";

export interface Scoring {
  /** Of a complete hand. */
  win: Win | undefined;
  /** Of a tenpai hand of 13 tiles. */
  waits: WaitValues | undefined;
  /** For each discard that leaves the hand tenpai. */
  afterDiscard: Map<Tile, WaitValues>;
  kans: RiichiKanRuling[];
  nineTerminals: NineTerminals | null;
}

export function scoringOf(state: Reading): Scoring {
  const { position, analysis, layout } = state;
  const isComplete = analysis?.shanten === -1;
  const toTenpai = analysis?.discards.filter(({ shanten }) => shanten === 0) ?? [];
  const kans = layout.drawn ? haisai.riichiKanRulings(position) : [];
  return {
    win: isComplete ? winOf(state) : undefined,
    waits: !layout.drawn && analysis?.shanten === 0 ? haisai.waitValues(position) : undefined,
    afterDiscard: new Map(toTenpai.map(({ tile }) => [tile, haisai.waitValues(haisai.discard(position, tile))])),
    kans: kans.filter(({ verdict }) => verdict !== "open-hand" && verdict !== "not-tenpai"),
    nineTerminals: layout.drawn && !isComplete ? haisai.nineTerminals(position) : null,
  };
}
