import type { Reason } from "../reasons.js";
import type { Form, WaitShape } from "../shape/types.js";
import type { PresetKey, Rules, Tile } from "../tiles/position.js";

export type WinSwitch = "riichi" | "doubleRiichi" | "ippatsu" | "rinshan" | "chankan" | "lastTile" | "firstDraw";

/** All about a win but whether it was by ron or by tsumo. */
export interface WinDetails extends Partial<Record<WinSwitch, boolean | undefined>> {
  /** The indicators, not the ura dora. */
  ura?: string | undefined;
  /** The winning tile, wherever the hand has it; unless given, the last concealed one. */
  tile?: Tile | undefined;
  honba?: number | undefined;
  /** Riichi sticks on the table that the winner takes. */
  sticks?: number | undefined;
}

export interface WinClaim extends WinDetails {
  by: "ron" | "tsumo";
}

export type Limit = "mangan" | "haneman" | "baiman" | "sanbaiman" | "countedYakuman" | "yakuman";

export interface YakuLine {
  /** Such as "menzen-tsumo"; docs/rules.md lists them. */
  key: string;
  han: number;
  yakuman: number;
}

export interface WinValue {
  /** None for a hand that can't win; with a yakuman, only the yakuman. */
  yaku: YakuLine[];
  /** Dora included. 0 with a yakuman, and so is `fu`. */
  han: number;
  fu: number;
  /** 0 for a counted yakuman. */
  yakuman: number;
  /** Without honba and sticks. */
  points: number;
  limit: Limit | null;
}

export type FuReason =
  | "base"
  | "sevenPairs"
  | "closedRon"
  | "tsumo"
  | "openTriplet"
  | "closedTriplet"
  | "openKan"
  | "closedKan"
  | "valuePair"
  | "doubleWindPair"
  | "wait"
  | "openPinfu";

export interface FuLine {
  reason: FuReason;
  fu: number;
  /** Of the set, the pair or the wait. */
  tile: Tile | null;
}

/** One way to read a win, with one place for the winning tile. */
export interface ScoredReading extends WinValue {
  form: Form;
  wait: WaitShape;
  /** The concealed sets, the pair and then the calls: ["123m", "55p", "[777z]"]. */
  groups: string[];
  /** Which of `groups` the winning tile finished. */
  winningGroup: number;
  unroundedFu: number;
  fuLines: FuLine[];
}

export interface WinScore extends WinValue {
  result: "win";
  /** All that the winner takes, honba and sticks included. */
  points: number;
  /** Each sort's share of `han`. */
  dora: { dora: number; ura: number; red: number };
  /** What each player pays, honba included; 0 for a role that doesn't pay. */
  payments: { discarder: number; dealer: number; eachNonDealer: number };
  honbaPoints: number;
  stickPoints: number;
  /** A ron that the player's river or passes forbid. */
  furiten: boolean;
  reading: ScoredReading;
  /** Those that lost, best first. */
  otherReadings: ScoredReading[];
}

export interface NoYakuScore {
  result: "no-yaku";
  /** "closed-ron": riichi or tsumo would give one. "open-tanyao": the rules forbid its only one. */
  cause: "closed-ron" | "open-hand" | "open-tanyao";
}

export interface NotAWinScore {
  result: "not-a-win";
  shanten: number;
  /** Of the hand without its last tile, if that is tenpai. */
  waits: Tile[];
}

export type Score = WinScore | NoYakuScore | NotAWinScore;

/** A score, or why the switches rule this way of winning out. */
export type WayScore = Score | { result: "impossible"; reason: Reason };

export interface WinningTile {
  tile: Tile;
  /** The same hand with this tile written last. */
  hand: string;
  ron: WayScore;
  tsumo: WayScore;
}

export interface ScoreSheet extends WinningTile {
  /** Whether each was counted, and why it can't be flipped. */
  switches: Record<WinSwitch, { on: boolean; obstacle: Reason | null }>;
  uraObstacle: Reason | null;
  /** Every distinct concealed tile as the winning one, in tile order. */
  winningTiles: WinningTile[];
}

export interface WayValues {
  ron: WinValue;
  tsumo: WinValue;
}

export interface WaitValue {
  /** A red five has a row of its own while it is unseen. */
  tile: Tile;
  left: number;
  /** null once riichi is declared. */
  withoutRiichi: WayValues | null;
  /** null for an open hand. Without ippatsu and ura. */
  withRiichi: WayValues | null;
}

export interface WaitValues {
  waits: WaitValue[];
  /** No wait may be won by ron. */
  furiten: boolean;
}

export type KanVerdict = "allowed" | "open-hand" | "not-tenpai" | "not-drawn" | "changes-waits" | "changes-shape";

export interface RiichiKanRuling {
  tile: Tile;
  /** Under the position's rules. */
  verdict: KanVerdict;
  under: Record<Rules["riichiKan"], KanVerdict>;
  /** Before the draw, and after the kan. */
  waitsBefore: Tile[];
  waitsAfter: Tile[];
  /** Where the waits stay: the readings in which the three copies were no triplet. */
  lostReadings: { finished: string[]; waiting: string[]; waits: Tile[] }[];
}

export interface NineTerminals {
  /** The nine or more kinds of terminals and honours. */
  kinds: Tile[];
  thirteenOrphansShanten: number;
  /** false without the rule `abortiveDraws`. */
  mayAbort: boolean;
}

export interface RulePreset {
  key: PresetKey;
  rules: Rules;
  /** The same as `rules.renhou`. */
  renhou: boolean;
}
