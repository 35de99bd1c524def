// The adviser's reasons in words. Which reasons a row has, and in what order, is the core's to say.
import type { AdviceFigure, AdviceReason, AdviceRow, Move } from "haisai";
import { formatPercent } from "../../i18n/numbers.ts";
import { playerLabel, tileText } from "../../i18n/tiles.ts";
import { formatApart, formatGain, formatWorth } from "./figures.ts";
import { t } from "./messages.ts";
import { isAlike, tilesOfMove } from "./moves.ts";

type Because<Key> = Extract<AdviceReason, { key: Key }>;

const worth = (points: number): string => t.points(formatWorth(points));

/** The first row is compared with the next, and every other with the first. */
function rivalName({ move }: AdviceRow, rows: readonly AdviceRow[]): string {
  const rival = (rows[0]?.move === move ? rows[1] : rows[0])?.move as Move;
  const tiles = tilesOfMove(rival).map(tileText).join(" ");
  if (isAlike(rival) && move.type !== rival.type) return t.others.callAlike(t.moves[rival.type]);
  if ("tiles" in rival) return t.others.call(t.moves[rival.type], tiles);
  if (!("tile" in rival)) return t.others[rival.type];
  return "tile" in move && move.tile === rival.tile ? t.others.sameTile[rival.type] : t.others[rival.type](tiles);
}

function threatened(reason: Because<"threatened">, row: AdviceRow): string {
  const who = reason.seat === "E" ? t.dealer : playerLabel(reason.seat);
  const tile = tileText(row.discard as string);
  const isSafe = reason.safe;
  const risk = isSafe ? t.isSafe(tile) : t.risks(tile, formatPercent(row.dealInNow));
  const win = formatPercent(row.win, 0);
  const outlook = {
    fold: t.folding(risk, reason.safeTiles, isSafe),
    sidestep: t.sidestepping(risk, win),
    push: t.pushing(risk, win, t.about(worth(row.winPoints))),
  }[reason.stance];
  return t.stance(reason.stance, t.shanten(reason.shanten), t.threat(who, reason.riichi)) + t.joiner + outlook;
}

function riichiOrNot(reason: Because<"riichi-or-not">, { move }: AdviceRow): string {
  const [riichiWin, silentWin] = formatApart(reason.riichiWin, reason.silentWin);
  // A mean, over ura dora and ippatsu.
  const declared = t.about(worth(reason.riichiPoints));
  if (reason.silentPoints === 0)
    return move.type === "riichi" ? t.riichiForYaku(declared, riichiWin) : t.silentWithoutYaku(declared);
  return move.type === "riichi"
    ? t.riichi(declared, t.otherPoints(formatWorth(reason.silentPoints)), riichiWin, silentWin)
    : t.stayingSilent(worth(reason.silentPoints), silentWin, riichiWin);
}

function callOrNot(reason: Because<"call-or-not">, { move }: AdviceRow): string {
  const { shantenCalled, shantenPassed, hasYaku } = reason;
  const isNearer = shantenCalled < shantenPassed;
  const reached = t.shanten(shantenCalled);
  const points = shantenCalled === 0 ? worth(reason.points) : t.about(worth(reason.points));
  if (move.type === "pass") return !hasYaku ? t.passNoYaku : isNearer ? t.passDespite(reached, points) : t.passNoNearer;
  const changed = shantenCalled === 0 ? t.tenpaiAtOnce : t.advances(t.shanten(shantenPassed), reached);
  const progress = shantenCalled === shantenPassed ? t.stays(reached) : changed;
  return hasYaku ? t.call(t.moves[move.type], progress, points) : t.callWithoutYaku(t.moves[move.type], progress);
}

function bothSides(figure: AdviceFigure, own: number, other: number): [string, string] {
  switch (figure) {
    case "shanten":
      return [t.shanten(own), t.shanten(other)];
    case "accepted":
      return [t.tiles(own), t.otherTiles(other)];
    case "win-points":
      return [worth(own), t.otherPoints(formatWorth(other))];
    case "points":
      return [t.points(formatGain(own)), t.otherPoints(formatGain(other))];
    case "deal-in-now":
      return formatApart(own, other, 1);
    default:
      return formatApart(own, other);
  }
}

/** All the figures that differ, as one sentence. */
function comparison(differences: readonly Because<"differs">[], rival: string): string {
  const clauses = differences.map(({ figure, own, other, better }, place) => {
    const quality = t.figures[figure][better ? 0 : 1];
    const figures = t.against(...bothSides(figure, own, other));
    if (place === 0) return t.compared(rival, quality, figures);
    return (better === differences[0]?.better ? t.also : t.though)(quality, figures);
  });
  return clauses.join("") + t.stop;
}

/** Every reason of `row`, a sentence or two each, the weightiest first. `rows` is the whole result of `advise`. */
export function reasonSentences(row: AdviceRow, rows: readonly AdviceRow[]): string[] {
  const differences = row.reasons.filter((reason) => reason.key === "differs");
  const sentenceOf = (reason: AdviceReason): string | [] => {
    switch (reason.key) {
      case "only-move":
        return t.onlyMove;
      case "even":
        return closeLine(row, rows) ?? t.even(rivalName(row, rows));
      case "wins":
        // In riichi it is a mean over the ura dora.
        return t.wins(Math.round(reason.points) % 100 === 0 ? worth(reason.points) : t.about(worth(reason.points)));
      case "threatened":
        return threatened(reason, row);
      case "riichi-or-not":
        return riichiOrNot(reason, row);
      case "call-or-not":
        return callOrNot(reason, row);
      case "differs":
        return reason === differences[0] ? comparison(differences, rivalName(row, rows)) : [];
    }
  };
  return row.reasons.flatMap(sentenceOf);
}

/** One line: the weightiest reason. Where that only describes the move, the comparison follows it. */
export function reasonLine(row: AdviceRow, rows: readonly AdviceRow[]): string {
  const [first = "", ...rest] = reasonSentences(row, rows);
  const [reason] = row.reasons;
  const passesUpGain = row.move.type === "pass" && reason?.key === "call-or-not" && reason.hasYaku;
  const standsAlone = rows[0]?.move === row.move && !passesUpGain;
  return [first, ...(standsAlone ? [] : rest.slice(-1))].join(t.joiner);
}

/** "Too close to call: 6m is as good."; undefined unless the row is `close`. */
export const closeLine = (row: AdviceRow, rows: readonly AdviceRow[]): string | undefined =>
  row.close ? t.closeTo(rivalName(row, rows)) : undefined;
