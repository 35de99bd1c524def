// What to discard, push or fold, and call or pass.

import type { AdviceRow, GradedMove, Move, Position, Problem, Question, Tile as TileName } from "haisai";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { AdviceList } from "../../board/advice/AdviceList.tsx";
import { formatGain, formatPay } from "../../board/advice/figures.ts";
import { MoveTiles } from "../../board/advice/MoveTiles.tsx";
import { moveKey, moveLabel, tilesOfMove } from "../../board/advice/moves.ts";
import { planLine, reasonLine } from "../../board/advice/reasons/reasons.ts";
import { LastRound } from "../../board/last-round/LastRound.tsx";
import { around, type Phrase } from "../../board/Phrase.tsx";
import { type Prose, ProseParts } from "../../board/prose.tsx";
import { Tile } from "../../board/Tile.tsx";
import { Board } from "../../board/table/Board.tsx";
import type { OwnHandProps, TileMark } from "../../board/table/OwnHand.tsx";
import { concealedIn } from "../../board/table/seats.ts";
import { WorkerFailed } from "../../client/failures.ts";
import { haisai } from "../../client/module.ts";
import { useAsked } from "../../client/useAsked.ts";
import { WorkerAlert } from "../../client/WorkerAlert.tsx";
import { Bar } from "../../components/controls.tsx";
import { formatPercent } from "../../i18n/numbers.ts";
import { playerLabel } from "../../i18n/tiles.ts";
import { t } from "../messages.ts";
import drillsStyles from "./drills.module.css";
import styles from "./MoveDrill.module.css";
import { type DrillProps, Felt, goalNameOf, SituationFacts, Verdict } from "./parts.tsx";

/** A position with none of these, and no opponent, is shown as a hand alone. */
const OF_THE_TABLE = ["river", "offer", "scores", "honba", "sticks", "roundNumber"] as const;

function questionText({ offer, opponents }: Position, { drill, threats }: Question): Phrase {
  if (drill === "riichi") return [t.questions.riichi];
  if (drill === "last-round" && !offer) return [t.questions.lastRound];
  if (offer) return around(t.questions.call(playerLabel(offer.from)), [offer.tile]);
  if (threats.length === 0) return [t.questions.discard];
  const inRiichi = threats.filter((seat) => opponents?.find((each) => each.seat === seat)?.riichi !== undefined);
  return [t.questions.pushOrFold((inRiichi.length > 0 ? inRiichi : threats).map(playerLabel), inRiichi.length > 0)];
}

function costText({ right, rows, chosen }: GradedMove, { goal }: Problem): string {
  if (right) return chosen === 0 ? t.isBest : t.asGood;
  const { cost } = rows[chosen] as AdviceRow;
  return goal && goal !== "points"
    ? t.givesAwayPay(formatPay(cost / 1000))
    : t.givesAway(formatGain(cost).replace("+", ""));
}

/** One copy of each tile that the two moves take. */
function marksOf(position: Position, { rows, chosen }: GradedMove): OwnHandProps["tileMark"] {
  const { tiles, drawn } = concealedIn(position);
  const held = drawn ? [...tiles, drawn] : tiles;
  const placesOf = ({ move }: AdviceRow): number[] =>
    tilesOfMove(move).map((tile, count, all) => held.indexOf(tile) + count - all.indexOf(tile));
  const [advised, played] = [placesOf(rows[0] as AdviceRow), placesOf(rows[chosen] as AdviceRow)];
  return (_, place): TileMark | undefined => {
    if (played.includes(place)) return advised.includes(place) ? "both" : "played";
    return advised.includes(place) ? "advised" : undefined;
  };
}

function Dangers({ position, rows }: { position: Position; rows: readonly AdviceRow[] }): JSX.Element {
  const { tiles, drawn } = concealedIn(position);
  const discards = [...new Set(drawn ? [...tiles, drawn] : tiles)].flatMap(
    (tile) => rows.find(({ move }) => move.type === "discard" && move.tile === tile) ?? [],
  );
  const worst = Math.max(...discards.map(({ dealInNow }) => dealInNow));
  return (
    <div class="stack">
      <h3>{t.dangers}</h3>
      <ul class={styles.dangers}>
        {discards.map(({ discard, dealInNow }) => (
          <li key={discard}>
            <Tile tile={discard} />
            <Bar share={dealInNow / worst} tone="danger">
              {formatPercent(dealInNow)}
            </Bar>
          </li>
        ))}
      </ul>
    </div>
  );
}

interface JudgedProps {
  label: string;
  row: AdviceRow;
  reason: Prose;
  offer: Position["offer"];
}

function Judged({ label, row, reason, offer }: JudgedProps): JSX.Element {
  return (
    <p class={drillsStyles.judgedMove}>
      <span class="note">{label}</span> <MoveTiles move={row.move} offer={offer} verb /> <ProseParts prose={reason} />
    </p>
  );
}

function Graded({
  problem: { position, goal = "points" },
  grade,
  drill,
}: {
  problem: Problem;
  grade: GradedMove;
  drill: Question["drill"];
}): JSX.Element {
  const { rows, chosen } = grade;
  return (
    <div class="card stack">
      {drill === "push-fold" && <Dangers position={position} rows={rows} />}
      <AdviceList
        rows={rows}
        goal={goalNameOf(goal, position)}
        offer={position.offer}
        dora={haisai.inspect(position).dora}
        played={rows[chosen]?.move}
        limit={3}
      />
      <LastRound position={position} row={rows[0]} startOpen />
    </div>
  );
}

export function MoveDrill({ problem, question, given, onAnswer, onward }: DrillProps<Move>): JSX.Element {
  const { position } = problem;
  const { offer } = position;
  const [withRiichi, setWithRiichi] = useState(false);
  const [chosen, setChosen] = useState<Move>();
  const move = given ?? chosen;
  const grading = useAsked(move && moveKey(move), (ask) => ask("gradeMove", problem, move as Move));
  const grade = given && grading.value;
  useEffect(() => {
    if (!chosen || !grading.value) return;
    onAnswer(chosen, grading.value.right).then(() => setChosen(undefined));
  }, [chosen, grading.value]);
  const answer = (made: Move): void => {
    setWithRiichi(false);
    // The first answer stands while it is graded.
    setChosen(move ?? made);
  };
  const throwing = (tile: TileName): Move | undefined =>
    question.moves.find((move) => moveKey(move) === moveKey({ type: withRiichi ? "riichi" : "discard", tile }));
  const hand: OwnHandProps = {
    position,
    tileMark: grade ? marksOf(position, grade) : (tile) => (offer || throwing(tile) ? undefined : "faint"),
    tileAction(tile) {
      const move = grade ? undefined : throwing(tile);
      return move && { label: moveLabel(move), run: () => answer(move), attributes: { "data-answer": moveKey(move) } };
    },
  };
  const others = question.moves.filter((move) => !("tile" in move));
  const mayDeclare = question.moves.some(({ type }) => type === "riichi");
  const hasTable = Boolean(position.opponents?.length) || OF_THE_TABLE.some((field) => position[field]);
  const [best, played] = [grade?.rows[0], grade?.rows[grade.chosen]];
  return (
    <div class={hasTable ? `${drillsStyles.drill} ${drillsStyles.withTable}` : drillsStyles.drill}>
      {hasTable ? (
        <Board {...hand} />
      ) : (
        <Felt {...hand}>
          <SituationFacts problem={problem} />
          {position.tilesLeft !== undefined && <li>{t.tilesLeft(position.tilesLeft)}</li>}
        </Felt>
      )}
      <div class={drillsStyles.drillPanel}>
        <Verdict
          right={grade?.right}
          question={questionText(position, question)}
          hint={offer ? undefined : withRiichi ? t.hints.riichi : t.hints.discard}
          headline={grade && costText(grade, problem)}
        >
          {grade && played && !grade.right && (
            <Judged label={t.yours} row={played} reason={reasonLine(played, grade.rows, offer)} offer={offer} />
          )}
          {grade && best && (
            <Judged
              label={t.best}
              row={best}
              reason={grade.right ? reasonLine(best, grade.rows, offer) : planLine(best)}
              offer={offer}
            />
          )}
        </Verdict>
        {grading.failure instanceof WorkerFailed && <WorkerAlert failure={grading.failure} onRetry={grading.retry} />}
        {grade ? (
          <>
            {onward}
            <Graded problem={problem} grade={grade} drill={question.drill} />
          </>
        ) : (
          <div class={drillsStyles.choices}>
            {mayDeclare && (
              <button
                type="button"
                class="button"
                aria-pressed={withRiichi}
                data-key="r"
                onClick={() => setWithRiichi(!withRiichi)}
              >
                {t.riichi}
              </button>
            )}
            {others.map((move, place) => (
              <button
                key={moveKey(move)}
                type="button"
                class="button"
                data-answer={moveKey(move)}
                data-key={place + 1}
                onClick={() => answer(move)}
              >
                <MoveTiles move={move} offer={offer} />
              </button>
            ))}
          </div>
        )}
      </div>
    </div>
  );
}
