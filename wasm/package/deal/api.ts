import type {
  ChanceEstimate,
  ChanceInGames,
  DealSettings,
  DealtHandOptions,
  EstimateOptions,
  ExactDeals,
  ExactDealsOptions,
  GamesOptions,
  Simulation,
  SimulationOptions,
} from "./types.js";

export type * from "./types.js";

export interface DealApi {
  /** Counts every first deal, by win form and by shanten. */
  exactDeals(options?: ExactDealsOptions): ExactDeals;
  /** The wins among deals `first` to `first + deals - 1`. A run equals its parts wherever it is split. */
  simulateDeals(options: SimulationOptions): Simulation;
  /** Any one deal of a simulation in full, win or not. */
  dealtHand(options: DealtHandOptions): string;
  /** A chance from its hits, with a 95% interval that holds for small counts and for none. */
  estimateChance(options: EstimateOptions): ChanceEstimate;
  /** From the chance of one deal to the chance over many games. */
  chanceInGames(options: GamesOptions): ChanceInGames;
  /** Reads a count from 1 to 10^13, such as 1e9, 1,000,000,000 or 10億. */
  parseDealCount(text: string): number;
  dealSettings(): DealSettings;
  /** Throws as `checkHands` would for a file of this size, so that it need not be read first. */
  checkListSize(bytes: number, lines?: number): void;
}
