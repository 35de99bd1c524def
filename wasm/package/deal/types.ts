import type { Form } from "../shape/types.js";

export type Players = 4 | 3;

/** A hand that is both standard and seven pairs is in both forms, and once in `wins`. */
export type WinCounts<Count> = Record<"wins" | Form, Count>;

export interface ExactDealsOptions {
  players?: Players | undefined;
  tiles?: 14 | 13 | undefined;
}

/** One count over all deals. The fraction is in lowest terms. */
export interface DealOdds {
  chance: number;
  /** Infinity if it never happens. */
  oneIn: number;
  numerator: bigint;
  denominator: bigint;
}

/** Numbers of deals, with every physical tile told apart. With 13 tiles nothing wins. */
export interface ExactDeals extends WinCounts<bigint> {
  total: bigint;
  /** Standard and seven pairs at once. */
  both: bigint;
  byShanten: Record<number, bigint>;
  meanShanten: number;
  odds: WinCounts<DealOdds> & { both: DealOdds; byShanten: Record<number, DealOdds> };
}

export interface SimulationOptions {
  /** From 0 to 2^53 - 1. */
  seed: number;
  /** At most 10^10 a call. */
  deals: number;
  /** The number of the first deal; 0 if absent. */
  first?: number | undefined;
  players?: Players | undefined;
}

export interface Simulation extends WinCounts<number> {
  deals: number;
  /** Every win, sorted, in mpsz, in the order dealt. */
  hands: string[];
  /** For each of `hands`, the number of its deal, from 0, and the forms that it wins in. */
  numbers: number[];
  forms: Form[][];
  /** Names the dealing method's version. */
  generator: string;
}

export interface DealtHandOptions {
  seed: number;
  /** From 0. */
  number: number;
  players?: Players | undefined;
}

export interface EstimateOptions {
  hits: number;
  deals: number;
  /** The true chance, for `expected`. */
  exact?: number | undefined;
}

export interface ChanceEstimate {
  chance: number;
  /** The ends of the 95% interval. */
  low: number;
  high: number;
  /** The hits that the exact chance would give on average. */
  expected: number | null;
}

export interface GamesOptions {
  /** Of one deal. */
  chance: number;
  games: number;
  /** The average deals as dealer in a game, from 0.1 to 100; 2 if absent. */
  dealsPerGame?: number | undefined;
}

export interface ChanceInGames {
  /** Of at least one. */
  chance: number;
  /** The fewest games that bring the chance to a half. */
  evenOddsGames: number;
}

export interface DealSettings {
  generator: string;
  /** What `chanceInGames` assumes. */
  dealsPerGame: number;
}
