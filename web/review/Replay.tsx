import type { Decision, Event, Game, JudgedDecision, ReplayMoment, RoundRecord } from "haisai";
import type { JSX } from "preact";
import { MoveTiles } from "../board/advice/MoveTiles.tsx";
import { Board } from "../board/table/Board.tsx";
import { endingName, RoundResult } from "../board/table/RoundResult.tsx";
import { bySeat, positionsOf, roundTitle } from "../board/table/seats.ts";
import { haisai } from "../client/module.ts";
import { WorkerAlert } from "../client/WorkerAlert.tsx";
import { Switch } from "../components/controls.tsx";
import { useAdvice } from "./advice.ts";
import { DecisionCard } from "./DecisionCard.tsx";
import { goalFor } from "./goal.ts";
import { Hindsight } from "./Hindsight.tsx";
import { absencesOf, differenceText } from "./LogNotes.tsx";
import { link } from "./link.ts";
import { marksOf } from "./marks.ts";
import { t } from "./messages.ts";
import { momentsOf, roundAt, roundUpTo } from "./moments.ts";
import { playOnFrom } from "./play-on.ts";
import { shownNames } from "./players.ts";
import styles from "./Replay.module.css";
import replayStyles from "./replay-parts.module.css";
import reviewStyles from "./review.module.css";
import { Stepper } from "./Stepper.tsx";
import type { KeptGame } from "./shelving.ts";

const boxOf = (selector: string): DOMRect | undefined => document.querySelector(selector)?.getBoundingClientRect();

/** Once the step is drawn, since only then is the page long enough. */
const scrollToReplay = (): unknown =>
  requestAnimationFrame(() => document.querySelector(".replay-top")?.scrollIntoView());

/** Takes the keyboard along. */
export function showReplay(): void {
  document.querySelector<HTMLElement>(".replay-top")?.focus({ preventScroll: true });
  scrollToReplay();
}

/** From the summary, to which Back then returns. */
export function jumpTo(at: number | undefined): void {
  link.set({ at });
  showReplay();
}

/** The page moves only if the step would be out of sight, so that a button stays under the finger. */
function stepTo(at: number): void {
  const isAbove = (boxOf(".replay-panel")?.bottom ?? 0) < 0;
  const isBelow = (boxOf(".replay-table")?.top ?? 0) > innerHeight / 2;
  link.set({ at }, { replace: true });
  if (isAbove || isBelow) scrollToReplay();
}

/** Of a round that goes on. */
function happening(game: Game, action: Event, names: readonly string[]): string {
  if (!("actor" in action)) return t.dealt;
  const declares = game.events.findLast((event) => "actor" in event && event !== action)?.type === "reach";
  const words = declares ? t.declares : t.happenings[action.type as keyof typeof t.happenings];
  return words(names[action.actor] as string);
}

interface RoundMistakesProps {
  decisions: readonly JudgedDecision[];
  at: number;
}

/** The round's mistakes, each a way to its decision. */
function RoundMistakes({ decisions, at }: RoundMistakesProps): JSX.Element | null {
  if (decisions.length === 0) return null;
  return (
    <div class={styles.roundMistakes}>
      <small>{t.roundMistakes}</small>
      {decisions.map(({ event, turn, played, grade }) => (
        <button key={event} type="button" data-grade={grade} aria-current={event === at} onClick={() => stepTo(event)}>
          <small>{t.shortTurn(turn)}</small>
          <MoveTiles move={played} />
        </button>
      ))}
    </div>
  );
}

interface ReplayProps {
  kept: KeptGame;
  player: number;
  decisions: readonly Decision[];
  /** Those that the workers have judged so far. */
  judged: readonly JudgedDecision[];
}

export function Replay({ kept, player, decisions, judged }: ReplayProps): JSX.Element {
  const { at: asked, hands } = link.values.value;
  const { rounds, differences } = kept.replay;
  const { moments } = momentsOf(kept);
  const moment = moments.findLast(({ event }) => event <= (asked ?? 0)) ?? (moments[0] as ReplayMoment);
  const at = moment.event;
  const place = roundAt(kept, at);
  const round = rounds[place] as RoundRecord;
  const names = shownNames(kept.entry);

  const game = roundUpTo(kept, at);
  const action = kept.game.events[moment.action] as Event;
  const isOver = action.type === "hora" || action.type === "ryukyoku";
  const positions = hands || isOver ? positionsOf(game) : undefined;
  const sight = haisai.sightAt(game, player);
  const position = positions?.[player] ?? sight.position;

  const decision = decisions.find(({ event }) => event === at);
  const isAbsent = absencesOf(kept.game, player).some(({ from, until }) => from <= at + 1 && at + 1 < until);
  const mistakes = judged.filter(({ kind }) => kind);
  const judgementAt = (stop: number) => judged.find(({ event }) => event === stop);
  const near = [decisions, mistakes].flatMap((list) => [
    list.find(({ event }) => event > at),
    list.findLast(({ event }) => event < at),
  ]);
  const advice = useAdvice(
    kept,
    player,
    [decision, ...near].flatMap((each) => (each ? { ...each, judgement: judgementAt(each.event) } : [])),
  );
  const judgement = decision && (judgementAt(at) ?? advice.known.get(at)?.judgement);
  const everyStop = moments.map(({ event }) => event);
  const stops = {
    round: [...rounds.map(({ firstEvent }) => firstEvent), ...everyStop.slice(-1)],
    mistake: mistakes.map(({ event }) => event),
    decision: decisions.map(({ event }) => event),
    event: everyStop,
  };

  return (
    <>
      <div class={replayStyles.replayTop} tabIndex={-1} />
      <section class={replayStyles.replayTable} aria-label={t.replay} data-at={at}>
        <Stepper at={at} stops={stops} onStep={stepTo}>
          <Board
            position={position}
            names={bySeat(names, round)}
            revealed={hands && positions ? bySeat(positions, round) : undefined}
            turn={isOver ? undefined : (sight.turn ?? undefined)}
            latest={sight.latest ?? undefined}
            tileMark={decision && marksOf(position, decision.played, judgement?.advised)}
          />
        </Stepper>
        <p class="visually-hidden" role="status">
          {[
            roundTitle(round),
            isOver ? endingName(round) : happening(game, action, names),
            judgement && t.grades[judgement.grade],
          ]
            .filter(Boolean)
            .join(t.colon)}
        </p>
      </section>
      <div class={`${replayStyles.replayPanel} stack`}>
        <div class={`row ${styles.replayOptions}`}>
          <Switch label={t.showHands} checked={hands} onChange={(on) => link.set({ hands: on }, { replace: true })} />
          {asked !== undefined && (
            <button
              type="button"
              class="button quiet"
              onClick={() => document.querySelector(".review-summary")?.scrollIntoView()}
            >
              {t.toSummary}
            </button>
          )}
        </div>
        {asked !== undefined && (
          <section class={`card stack ${replayStyles.moment}`}>
            {advice.failure && <WorkerAlert failure={advice.failure} onRetry={() => advice.retry()} />}
            {decision ? (
              judgement && (
                <DecisionCard
                  key={at}
                  title={roundTitle(round)}
                  position={position}
                  decision={{ habit: null, ...judgement, ...decision }}
                  goal={goalFor(kept.entry, player)}
                  onPlayOn={kept.entry.players.length === names.length ? () => playOnFrom(game, player) : undefined}
                  rows={advice.known.get(at)?.rows}
                />
              )
            ) : isOver && positions ? (
              <>
                <RoundResult round={round} positions={positions} names={names} you={player} />
                {differences
                  .filter((each) => each.round === place && each.subject === "deltas")
                  .map((each) => (
                    <p key={each.event} class={reviewStyles.logNotes}>
                      {differenceText(each, kept)}
                    </p>
                  ))}
              </>
            ) : (
              <>
                <h2>{roundTitle(round)}</h2>
                <p>{happening(game, action, names)}</p>
                {isAbsent && <p class={reviewStyles.logNotes}>{t.absentNow}</p>}
              </>
            )}
            <RoundMistakes decisions={mistakes.filter((each) => each.round === place)} at={at} />
          </section>
        )}
        {hands && !isOver && <Hindsight game={game} player={player} names={names} />}
      </div>
    </>
  );
}
