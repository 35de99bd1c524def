export type UtakazeChoice = "normal" | "call";
/** The choice with more rolls in its favour; `impossible` if neither has any. */
export type UtakazeVerdict = UtakazeChoice | "equal" | "impossible";

/** Both ends are included. */
export interface UtakazeRange {
  from: number;
  to: number;
}

export interface UtakazeReading {
  /** The level of a normal roll in which no two dice match: 0 as in BCDice (the default), or 1. */
  noMatch?: 0 | 1;
}

export interface UtakazePool {
  dice: number;
  /** A critical call instead of a normal roll. */
  call?: boolean;
}

/** Some of the rolls. */
export interface UtakazeShare {
  count: bigint;
  /** 0 or 1 only when that is exact. */
  chance: number;
  /** The chance in lowest terms. */
  numerator: bigint;
  denominator: bigint;
}

export interface UtakazeAdvice {
  dice: number;
  /** All the equally likely rolls, out of which each share is counted. */
  rolls: bigint;
  verdict: UtakazeVerdict;
  /** The roll to make: the verdict's; failing that, the one that loses less often, or else a normal roll. */
  advised: UtakazeChoice;
  /** By how much the better choice is ahead. */
  gap: UtakazeShare;
}

export interface UtakazeCheck extends UtakazeAdvice {
  target: number;
  normal: UtakazeShare;
  call: UtakazeShare;
}

export interface UtakazeContest<Amount> {
  win: Amount;
  draw: Amount;
  lose: Amount;
}

/** The verdict and the gap go by the chance of winning. */
export interface UtakazeOpposedOdds extends UtakazeAdvice {
  theirDice: number;
  normal: UtakazeContest<UtakazeShare>;
  call: UtakazeContest<UtakazeShare>;
  /** The choice that loses less often, unless it is also the verdict. */
  safer: UtakazeChoice | null;
}

export interface UtakazeMeans {
  dice: number;
  normal: number;
  call: number;
  higher: UtakazeVerdict;
  /** The lead changes hands at this pool. */
  crossover: boolean;
}

/** A roll as the dice bot BCDice is asked for it. */
export interface UtakazeCommand {
  dice: number;
  opposed?: boolean;
  /** The dragon face of a critical call; absent for a normal roll. */
  face?: number;
  /** An opposed roll has none. */
  target?: number;
}

export interface UtakazeRoll {
  /** In the order thrown. */
  faces: number[];
  /** The faces that make a set. */
  setFaces: number[];
  level: number;
  sets: number;
  /** null without a target. */
  success: boolean | null;
}

export interface UtakazeOpposedRoll {
  mine: UtakazeRoll;
  theirs: UtakazeRoll;
  /** For my side. */
  outcome: "win" | "draw" | "lose";
}

export interface UtakazeLimits {
  dice: UtakazeRange;
  target: UtakazeRange;
  opposedDice: UtakazeRange;
  face: UtakazeRange;
  /** BCDice ignores an opposed roll of more dice than this. */
  botOpposedDice: number;
}
