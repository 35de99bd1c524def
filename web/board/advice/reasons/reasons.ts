// The adviser's reasons in words. Which reasons a row has, and in what order, is the core's to say.
import type { AdviceReason, AdviceRow, DiscardRole, Offer, Stance, TileSafety, Wind } from "haisai";
import { formatInteger, formatPercent } from "../../../i18n/numbers.ts";
import { playerLabel } from "../../../i18n/tiles.ts";
import { capitalised, drawn, joined, type Prose } from "../../prose.tsx";
import { formatApart } from "../figures.ts";
import { t as advice } from "../messages.ts";
import { type Pair, type Side, t } from "./messages.ts";
import { sideOf, yakuTerm } from "./sides.ts";

type Because<Key> = Extract<AdviceReason, { key: Key }>;

/** More tiles than this would swamp a sentence. */
const MOST_TILES = 5;
const YAKU_IN_A_LINE = 2;

interface Comparison {
  better: AdviceRow;
  worse: AdviceRow;
  b: Side;
  w: Side;
  /** The reason is the worse row's, and so starts with what that loses. */
  isWorse: boolean;
}

function opponentOf({
  seat,
  riichi = true,
  calls = 0,
}: {
  seat: Wind | null;
  riichi?: boolean;
  calls?: number;
}): string {
  return seat ? t.opponent(seat === "E" ? t.dealer : playerLabel(seat), riichi, calls) : "";
}

const readingOf = ({ label, tiles, out, fitsFlush }: TileSafety): Prose =>
  fitsFlush ? t.fitsFlush : t.labels[label]({ tiles: drawn(...tiles), out });

function safer(reason: Because<"safer">, { better, b, w, isWorse }: Comparison): Pair {
  const isCleared = ["genbutsu", "passed", "noWait"].includes(reason.better?.label ?? "");
  const pair: Pair = [
    t.risk(b, reason.better ? readingOf(reason.better) : undefined, isCleared && better.dealInNow > 0),
    t.risk(w, reason.worse ? readingOf(reason.worse) : undefined, false, reason.isPastLimit ? w.pushLimit : undefined),
  ];
  const first = isWorse ? 1 : 0;
  return reason.worse ? (pair.with(first, t.against(opponentOf(reason.worse), pair[first])) as Pair) : pair;
}

function shape({ measure, better, worse, gained }: Because<"shape">, { b, w }: Comparison): Pair {
  const blockOf = ({ block }: DiscardRole): Prose | undefined => (block.length > 0 ? drawn(...block) : undefined);
  const lost = gained.length > 0 && gained.length <= MOST_TILES ? drawn(...gained) : undefined;
  const broken = worse.role === "spare" || measure === "reshapes" ? undefined : blockOf(worse);
  return [
    t.spends[better.role](b.move, blockOf(better)),
    t.breaks(w.move, broken, worse.role === "only-pair", t.losses[measure](b, w, lost)),
  ];
}

function pairOf(
  reason: Exclude<AdviceReason, Because<"only-move" | "even" | "complete" | "place">>,
  both: Comparison,
): Pair {
  const { better, worse, b, w } = both;
  switch (reason.key) {
    case "wins":
      return t.wins(b, w);
    case "aborts":
      return better.move.type === "nine-terminals" ? [t.aborts, t.playsOn(w)] : [t.playsOn(b), t.aborts];
    case "safer":
      return safer(reason, both);
    case "pushes":
      return t.pushes(b, w, opponentOf(reason));
    case "shape":
      return shape(reason, both);
    case "furiten":
      return t.furiten(b, w);
    case "no-yaku":
      return t.noYaku(b, w);
    case "dora":
      return t.dora(b, w);
    case "yaku": {
      const [own, other] = [better, worse].map(({ yaku }) => yaku.find((each) => each.yaku === reason.yaku)?.chance);
      return t.yaku(
        b,
        w,
        yakuTerm(reason.yaku),
        formatPercent(own ?? 0, 0),
        other ? formatPercent(other, 0) : undefined,
      );
    }
    case "keeps-safe":
      return t.keepsSafe(b, w);
    case "riichi-or-not":
      return t.riichi[reason.cause](b, w, opponentOf(reason));
    case "call-or-not": {
      const lost =
        reason.givesUp.length > 0 ? joined(reason.givesUp.slice(0, YAKU_IN_A_LINE).map(yakuTerm), t.or) : undefined;
      if (better.move.type !== "pass") return t.call[reason.cause](b, w, lost);
      return t.call[reason.cause](w, b, lost).toReversed() as Pair;
    }
    case "kan":
      return reason.effect === "gains"
        ? [t.kan.gains(b, ""), t.besideKan(w)]
        : [t.besideKan(b), t.kan[reason.effect](w, opponentOf(reason))];
    case "north":
      return t.north(b, w);
    case "differs":
      return [t.figures[reason.figure](b, false), t.figures[reason.figure](w, true)];
  }
}

function placeSentences({ place, enough, secured }: Because<"place">, both: Comparison): Prose[] {
  const chances = formatApart(both.better.places[place - 1] ?? 0, both.worse.places[place - 1] ?? 0);
  const points = enough ? advice.points(formatInteger(enough)) : undefined;
  return [
    (both.isWorse ? t.losesPlace : t.forPlace)(both.b, both.w, advice.place(place), ...chances),
    ...(secured ? [t.enough(points, advice.place(secured))] : []),
  ];
}

/** `rows` is the whole result of `advise`. The first row is compared with the next, and every other with the first. */
function causeSentences(row: AdviceRow, rows: readonly AdviceRow[], offer: Offer | undefined): Prose[] {
  const [better = row, second = row] = rows;
  const isWorse = row !== better;
  const worse = isWorse ? row : second;
  const both = { better, worse, b: sideOf(better, worse, offer), w: sideOf(worse, better, offer), isWorse };
  return row.reasons.flatMap((reason): Prose[] => {
    if (reason.key === "only-move") return [t.onlyMove];
    if (reason.key === "complete") return [t.complete];
    if (reason.key === "even") return [t.even(isWorse ? both.b.move : both.w.move)];
    if (reason.key === "place") return placeSentences(reason, both);
    const pair = pairOf(reason, both);
    // Why a call or a kan is not made lies in what that would do.
    const isAboutWorse = better.move.type === "pass" || (reason.key === "kan" && reason.effect !== "gains");
    return isWorse || isAboutWorse ? pair.toReversed() : pair;
  });
}

function aimOf(row: AdviceRow, count: number): Prose {
  if (row.shanten === null || row.stance?.type === "fold" || row.win === 0) return [];
  const yaku = row.yaku
    .slice(0, count)
    .map(({ yaku, chance }) => t.yakuChance(yakuTerm(yaku), formatPercent(chance, 0)));
  return t.aim(joined(yaku, t.and), sideOf(row, row, undefined));
}

const stanceOf = (row: AdviceRow, { type, against: [feared] }: Stance): Prose =>
  t.stance(type, feared && opponentOf(feared), sideOf(row, row, undefined));

const paragraph = (sentences: readonly Prose[]): Prose => joined(sentences.map(capitalised), t.joiner);

/** Two sentences at most. */
export const causeLine = (row: AdviceRow, rows: readonly AdviceRow[], offer?: Offer): Prose =>
  paragraph(causeSentences(row, rows, offer).slice(0, 2));

/** The same, but a toss-up goes on to say what the move does, which is no cause. */
export function reasonLine(row: AdviceRow, rows: readonly AdviceRow[], offer?: Offer): Prose {
  const sentences = causeSentences(row, rows, offer);
  if (row === rows[0] && sentences.length === 1 && row.reasons[0]?.key === "even")
    sentences.push(row.stance ? stanceOf(row, row.stance) : aimOf(row, YAKU_IN_A_LINE));
  return paragraph(sentences.slice(0, 2));
}

/** What the move is after, whatever it is compared with. */
export const planLine = (row: AdviceRow): Prose =>
  paragraph([row.stance ? stanceOf(row, row.stance) : [], aimOf(row, YAKU_IN_A_LINE)]);

/** A paragraph each: the cause, the defence and the aim. */
export function reasonParagraphs(row: AdviceRow, rows: readonly AdviceRow[], offer?: Offer): Prose[] {
  const { stance, discard } = row;
  const defence = stance && [
    stanceOf(row, stance),
    ...stance.against.map((each) => t.readingAgainst(opponentOf(each), drawn(discard as string), readingOf(each))),
    row.pushLimit !== null && stance.type !== "fold" ? t.pushLimit(sideOf(row, row, offer).pushLimit) : [],
    t.safeTiles(stance.safeTiles, stance.safe),
  ];
  return [causeSentences(row, rows, offer), defence ?? [], [aimOf(row, row.yaku.length)]]
    .map(paragraph)
    .filter((each) => each.length > 0);
}
