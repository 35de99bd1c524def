import type {
  UtakazeCheck,
  UtakazeCommand,
  UtakazeContest,
  UtakazeLimits,
  UtakazeMeans,
  UtakazeOpposedOdds,
  UtakazeOpposedRoll,
  UtakazePool,
  UtakazeRange,
  UtakazeReading,
  UtakazeRoll,
} from "./types.js";

export type * from "./types.js";

/** A number stands for a range of one. */
type Span = UtakazeRange | number;
type TableOptions = UtakazeReading & { dice: Span; target?: Span; exactly?: boolean };
type Side = { dice: Span; call?: boolean };

export interface UtakazeApi {
  /** By level, the rolls out of 6^dice. */
  utakazeCounts(options: UtakazePool & UtakazeReading): bigint[];
  /** Both choices' chances of reaching a target, and which is better. */
  utakazeOdds(options: UtakazeReading & { dice: number; target: number }): UtakazeCheck;
  /**
   * `utakazeOdds` for each pool and then each target: from 0 to the highest level, unless given.
   * With `exactly`, it counts the rolls that land on the target instead.
   */
  utakazeTable(options: TableOptions): UtakazeCheck[][];
  /** The mean levels of every pool from 1 to `dice`. */
  utakazeMeans(options: UtakazeReading & { dice: number }): UtakazeMeans[];
  /** Out of the rolls of both sides' dice together. */
  utakazeOpposed(mine: UtakazePool, theirs: UtakazePool, options?: UtakazeReading): UtakazeContest<bigint>;
  /** Both of my choices against the opponent's, and which is better. */
  utakazeOpposedOdds(mine: { dice: number }, theirs: UtakazePool, options?: UtakazeReading): UtakazeOpposedOdds;
  /** `utakazeOpposedOdds` for each of my pools and then each of the opponent's. */
  utakazeOpposedTable(mine: { dice: Span }, theirs: Side, options?: UtakazeReading): UtakazeOpposedOdds[][];
  /** Reads a BCDice command, such as `5UK@6>=3`. */
  utakazeParse(text: string): UtakazeCommand;
  /** Writes a BCDice command. */
  utakazeCommand(command: UtakazeCommand): string;
  /** Throws the dice; one seed always gives the same ones. */
  utakazeRoll(command: UtakazeCommand, options: UtakazeReading & { seed: number }): UtakazeRoll;
  /** Throws both sides' dice, and says who won. */
  utakazeOpposedRoll(
    mine: UtakazeCommand,
    theirs: UtakazeCommand,
    options: UtakazeReading & { seed: number },
  ): UtakazeOpposedRoll;
  utakazeLimits(): UtakazeLimits;
}
