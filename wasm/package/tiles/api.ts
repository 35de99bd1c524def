import type {
  Lenient,
  Position,
  PositionInput,
  RoundNumber,
  Rules,
  RulesOrPreset,
  Tile,
  Tiles,
  Wind,
} from "./position.js";

export interface Call {
  tiles: Tile[];
  closed: boolean;
}

/** In the order written. */
export interface Parsed {
  tiles: Tile[];
  calls: Call[];
  /** Present when the text was a link to Tenhou's calculator for the standard form alone. */
  standardOnly?: true;
  /** Present when the text names a dora, as in "ドラ東": its indicators, ready for a position's `dora`. */
  indicators?: Tile[];
  /** Present when the text could be read in another way too. */
  assumed?: Assumption[];
}

/** docs/notation.md says what each means. */
export type Assumption =
  | "dora-not-indicator"
  | "calls-after-plus"
  | "plus-is-gap"
  | "hyphen-is-gap"
  | "round-brackets-are-dots"
  | "round-brackets-are-kan"
  | "four-are-concealed"
  | "zero-is-red";

/** A position laid out for showing. */
export interface Inspection {
  /** Sorted, without the drawn tile. */
  tiles: Tile[];
  drawn: Tile | null;
  calls: Call[];
  /** The concealed tiles that may be discarded: in riichi, only the drawn one. */
  discardable: Tile[];
  /** False with 3n concealed tiles, which `analyze` refuses. */
  playable: boolean;
  /** How many more tiles fit; a call takes three. */
  room: number;
  /** The tiles that a short hand lacks: to 14 if it has drawn, else to 13. */
  missing: number;
  /** What each indicator points to. */
  dora: Tile[];
  /** The unseen copies of each tile. Those of a five include its red one. */
  left: Record<Tile, number>;
  unseen: number;
  round: Wind;
  seat: Wind;
  rules: Rules;
  /** These five as the position gives them, or else as its rivers suggest. */
  roundNumber: RoundNumber;
  honba: number;
  sticks: number;
  scores: Record<Wind, number>;
  tilesLeft: number;
}

export type CallType = "run" | "triplet" | "kan";

export interface CallStep {
  pick: Tile;
  /** The call so far, sorted. One pick makes a whole triplet or kan. */
  tiles: Tile[];
  whole: boolean;
}

export interface RandomHandOptions {
  seed: number;
  /** 13 tiles of one suit that are tenpai, instead of 14 from a full wall. */
  oneSuitTenpai?: boolean | undefined;
  rules?: RulesOrPreset | undefined;
}

export interface TilesApi {
  /** Reads any notation, with any number of tiles. */
  parse(text: Tiles): Parsed;
  /** Rewrites any notation in mpsz, keeping the order. */
  toMpsz(text: Tiles): string;
  /** Checks a position of any hand size up to 14, and lays it out. */
  inspect(position: PositionInput): Inspection;
  /** Each unseen tile that can come next in a call that has `begun`, so that it can still be finished. */
  callSteps(position: PositionInput, type: CallType, begun: Tiles): CallStep[];
  /** The position after discarding `tile` from a hand of 3n+2 tiles. */
  discard(position: Position | Tiles, tile: Tile): Position;
  discard(position: PositionInput, tile: Tile): Lenient<Position>;
  /** One of the unseen tiles, for a hand of 3n+1 tiles. */
  randomDraw(position: PositionInput, options: { seed: number }): Tile;
  randomHand(options: RandomHandOptions): string;
}
