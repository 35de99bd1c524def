import type { Lenient, PositionInput, Tile } from "../tiles/position.js";
import type {
  NineTerminals,
  RiichiKanRuling,
  RulePreset,
  Score,
  ScoreSheet,
  WaitValues,
  WinClaim,
  WinDetails,
} from "./types.js";

export type * from "./types.js";

export interface ScoreApi {
  /** Scores 14 tiles, won on `tile` or else on the last concealed one. Claims that can't be true together are refused. */
  score(position: PositionInput, win: Lenient<WinClaim>): Score;
  /** Ron and tsumo on every tile of the hand. What can't apply is left out, with the reason. */
  scoreSheet(position: PositionInput, details?: Lenient<WinDetails>): ScoreSheet;
  /** What each wait of 13 tiles is worth; no waits unless they are tenpai. */
  waitValues(position: PositionInput): WaitValues;
  /** The closed kans allowed in riichi after drawing the last tile. */
  riichiKans(position: PositionInput): Tile[];
  /** A ruling, under both rules, on each kind that the hand holds four times. */
  riichiKanRulings(position: PositionInput): RiichiKanRuling[];
  /** null unless this can be a first draw, and has nine kinds or more of terminals and honours. */
  nineTerminals(position: PositionInput): NineTerminals | null;
  rulePresets(): RulePreset[];
}
