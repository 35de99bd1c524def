// One game under way: it asks the referee and the computer players, saves each step, and shows the events at their pace.
import { batch, computed, effect, signal } from "@preact/signals";
import type { AdviceRow, Drawing, Event, LevelOrMove, Move, Position, Standing } from "haisai";
import { ask } from "../../client/client.ts";
import { WorkerFailed } from "../../client/failures.ts";
import { haisai } from "../../client/module.ts";
import { goalOf } from "../../state/goal.ts";
import { continues, gameOf, type SavedGame } from "../../state/saved-games.ts";
import { playCoach, savedGoal } from "../../state/settings.ts";
import { pace } from "../link.ts";
import { pauseBetween, pauseForSwitch, wait } from "./pacing.ts";
import { Saver } from "./Saver.ts";
import { lastRound, playersOf, sceneOf } from "./scene.ts";
import { type Decision, switchedMove } from "./switches.ts";

/** The time that another tab has to finish the computer's turns, before this one takes them up. */
const OTHER_TAB_MILLISECONDS = 1500;

/** A costly move. It is saved, but nothing that follows from it has been shown. */
export interface Warning {
  decision: Decision;
  move: Move;
  best: Move;
  cost: number;
  rows: AdviceRow[];
}

interface Manner {
  isFromHand?: boolean;
  /** The decision, if the coach is to look at the move. */
  coached?: Decision | undefined;
}

/** Ends a run that a newer one has replaced. */
class Superseded extends Error {}

/** Passes a promise's value on, unless the run has been replaced meanwhile. */
type Step = <Value>(work: Promise<Value>) => Promise<Value>;

export class Match {
  readonly saved;
  readonly isDeleted;
  readonly warning = signal<Warning | undefined>(undefined);
  readonly failure = signal<WorkerFailed | undefined>(undefined);
  /** The events that have just been shown. */
  readonly news = signal<readonly Event[]>([]);
  /** Another tab made the last move. The switches then rest, lest a forgotten tab play for its owner. */
  readonly isFollowing = signal(false);

  /** All that has happened. The table is some way behind. */
  #events: readonly Event[];
  readonly #shown;
  #shownAt = 0;
  readonly #pending = signal<Decision | undefined>(undefined);
  #runs = 0;
  readonly #saver: Saver;
  /** The switches leave this decision to the player, who has just come back to it. */
  readonly #isTakenBack = signal(false);
  #isClosed = false;
  readonly #effects: (() => void)[];

  readonly #switched = computed(() =>
    this.#pending.value && !this.isFollowing.value && !this.#isTakenBack.value
      ? switchedMove(this.#pending.value)
      : undefined,
  );
  /** What the player is asked now, unless a switch answers it. */
  readonly decision = computed(() => (this.#switched.value ? undefined : this.#pending.value));

  /** What the hints and the coach play for. */
  readonly goal = computed(() => goalOf(savedGoal.value, this.saved.peek().rules));
  readonly canTakeBack = computed(() => this.saved.value.choices.length > 0 && !this.saved.value.result);

  readonly scene = computed(() => {
    const { rules, player } = this.saved.peek();
    return sceneOf(this.#shown.value, rules, player);
  });

  constructor(
    readonly id: string,
    saved: SavedGame,
  ) {
    this.#saver = new Saver(id, saved, (before) => this.#takeUp(before));
    this.saved = this.#saver.game;
    this.isDeleted = this.#saver.isDeleted;
    this.#events = gameOf(saved).events;
    // A game that has only been dealt is shown from its deal.
    const isNew = this.#events.every(({ type }) => ["start_game", "start_kyoku", "tsumo"].includes(type));
    this.#shown = signal(isNew ? [] : this.#events);
    this.#effects = [
      () => this.#saver.close(),
      effect(() => {
        const move = this.#switched.value;
        if (!move) return;
        const timer = setTimeout(() => this.#run((step) => this.#commit(step, move)), pauseForSwitch(pace.peek()));
        return () => clearTimeout(timer);
      }),
    ];
    if (isNew) this.#saver.save();
    this.resume();
  }

  close(): void {
    this.#isClosed = true;
    this.#runs++;
    for (const dispose of this.#effects) dispose();
  }

  /** Goes on from the last event; also after a worker's failure. */
  resume(): void {
    this.#run((step) => this.#advance(step));
  }

  /** One of the decision's moves. `isFromHand` says that a discard was not the tile just drawn, though it may be its twin. */
  move(move: Move, isFromHand = false): void {
    const decision = this.decision.peek();
    if (!decision) return;
    const { choices } = this.saved.peek();
    const now = this.#events.length;
    this.#saver.save({ choices: [...choices.filter((place) => place < now), now] });
    const coached = playCoach.peek() && decision.moves.length > 1 ? decision : undefined;
    this.#run((step) => {
      this.isFollowing.value = this.#isTakenBack.value = false;
      return this.#commit(step, move, { isFromHand, coached });
    });
  }

  playOnAnyway(): void {
    if (this.warning.peek()) this.resume();
  }

  /** Back to the last decision that the player made, and not a switch. */
  takeBack(): void {
    if (!this.canTakeBack.peek()) return;
    const { choices, help } = this.saved.peek();
    this.#events = this.#events.slice(0, choices.at(-1));
    this.#saver.save({
      log: JSON.stringify(this.#events),
      choices: choices.slice(0, -1),
      help: { ...help, takeBacks: help.takeBacks + 1 },
    });
    this.#run(async (step) => {
      await step(this.#saver.written());
      batch(() => {
        this.#shown.value = this.#events;
        this.#isTakenBack.value = true;
        this.isFollowing.value = false;
      });
      await this.#advance(step);
    });
  }

  nextRound(): void {
    if (this.#shown.peek().at(-1)?.type !== "end_kyoku" || this.#events.at(-1)?.type !== "end_kyoku") return;
    if (this.#shown.peek().length !== this.#events.length) return;
    this.isFollowing.value = false;
    this.#run(async (step) => {
      this.#add(haisai.playOn(this.#game(), []));
      await step(this.#saver.written());
      this.#show(this.#shown.peek().length + 1);
      await this.#advance(step);
    });
  }

  countHelp(kind: "hints" | "coached"): void {
    const { help } = this.saved.peek();
    this.#saver.save({ help: { ...help, [kind]: help[kind] + 1 } });
  }

  /** Only the latest run goes on. Until its first wait it is one change to the page. */
  #run(work: (step: Step) => Promise<void>): void {
    if (this.#isClosed) return;
    const run = ++this.#runs;
    const step: Step = async (promise) => {
      const value = await promise;
      if (run !== this.#runs) throw new Superseded();
      return value;
    };
    batch(() => {
      this.#pending.value = this.warning.value = this.failure.value = undefined;
      work(step).catch((error) => {
        if (run !== this.#runs) return;
        if (!(error instanceof WorkerFailed)) throw error;
        this.failure.value = error;
      });
    });
  }

  /** Nothing shows until it is written, so a reload never loses a move that was seen. */
  async #commit(step: Step, move: Move, { isFromHand = false, coached }: Manner = {}): Promise<void> {
    const { player } = this.saved.peek();
    const before = this.#events.length;
    // Others may want the tile on offer too. In the player's own turn nobody else has to think.
    const isOffer = this.#position().offer !== undefined;
    const played = isOffer ? await step(this.#playStep(move)) : haisai.playOn(this.#game(), this.#seated(move));
    const events = this.#add(played, isFromHand);
    await step(this.#saver.written());
    // The player's own move shows at once, and what follows from it in its time.
    const own = events.findIndex((event) => "actor" in event && event.actor === player && isChosen(event));
    if (coached) {
      if ("tile" in move) this.#showExactly(before + own + 1);
      const warning = await this.#consultCoach(step, coached, move);
      this.warning.value = warning;
      if (warning) return;
    }
    if (own >= 0) this.#show(before + own + 1);
    else this.#shownAt = performance.now();
    await this.#advance(step);
  }

  async #consultCoach(step: Step, decision: Decision, move: Move): Promise<Warning | undefined> {
    const { goal } = this.goal.peek();
    const { costly, cost, best } = await step(ask("coach", decision.position, move, { goal }));
    this.countHelp("coached");
    return costly
      ? { decision, move, best, cost, rows: await step(ask("advise", decision.position, { goal })) }
      : undefined;
  }

  /** Plays the computer's turns, shows them, and stops where the player is needed. */
  async #advance(step: Step): Promise<void> {
    let decision: Decision | undefined;
    let yields = this.isFollowing.peek();
    while (!decision && !["end_kyoku", "end_game"].includes(this.#events.at(-1)?.type ?? "")) {
      const position = this.#position();
      const moves = haisai.moves(position);
      if (moves.length > 0) {
        decision = { position, moves };
      } else {
        if (yields) await step(wait(OTHER_TAB_MILLISECONDS));
        yields = false;
        this.#add(await step(this.#playStep(null)));
      }
    }
    await step(this.#saver.written());
    await this.#present(step);
    if (this.#events.at(-1)?.type === "end_game" && !this.saved.peek().result) await this.#finish(step);
    this.#pending.value = decision;
  }

  async #present(step: Step): Promise<void> {
    while (this.#shown.peek().length < this.#events.length) {
      const count = this.#shown.peek().length;
      const pause = this.#pauseBefore(count);
      if (pause > 0) await step(wait(this.#shownAt + pause - performance.now()));
      this.#show(count + 1);
    }
  }

  #pauseBefore(place: number): number {
    return pauseBetween(this.#events[place - 1], this.#events[place] as Event, pace.peek());
  }

  /** The first `least` events, and those that follow them without a pause. */
  #show(least: number): void {
    let count = least;
    while (count < this.#events.length && this.#pauseBefore(count) === 0) count++;
    this.#showExactly(count);
  }

  #showExactly(count: number): void {
    this.#shownAt = performance.now();
    batch(() => {
      this.news.value = this.#events.slice(this.#shown.peek().length, count);
      this.#shown.value = this.#events.slice(0, count);
    });
  }

  async #finish(step: Step): Promise<void> {
    const { player, rules } = this.saved.peek();
    const standing = haisai.replay({ events: this.#events, rules }).standings?.[player] as Standing;
    this.#saver.save({ result: { ...standing, ...(await step(ask("roundCounts", this.#events, player))) } });
  }

  #game() {
    const { seed, rules, isFromLog } = this.saved.peek();
    const drawing: Drawing = isFromLog ? "from-unseen" : "from-wall";
    return { seed, rules, drawing, events: lastRound(this.#events) };
  }

  #position(): Position {
    return haisai.positionAt(this.#game(), this.saved.peek().player);
  }

  /** By player: the person's move, and the computer players' level. */
  #seated(move: Move | null): (LevelOrMove | null)[] {
    const { player, level, rules } = this.saved.peek();
    return playersOf(rules).map((each) => (each === player ? move : level));
  }

  /** One step of the core's game loop. */
  #playStep(move: Move | null): Promise<Event[]> {
    return ask("playOn", this.#game(), this.#seated(move));
  }

  #add(played: Event[], isFromHand = false): Event[] {
    const { log } = this.saved.peek();
    // A move names a tile's face, so the referee takes a twin of the drawn tile for that tile.
    const events = played.map((event) =>
      isFromHand && event.type === "dahai" ? { ...event, tsumogiri: false } : event,
    );
    this.#events = [...this.#events, ...events];
    this.#saver.save({ log: `${log.slice(0, -1)},${JSON.stringify(events).slice(1)}` });
    return events;
  }

  /** Goes on from another tab's save. */
  #takeUp(mine: SavedGame): void {
    const stored = this.saved.peek();
    this.#events = gameOf(stored).events;
    // That tab has only played the computer's turns, which mustn't cut the coach short.
    if (this.warning.peek() && continues(stored, mine) && stored.choices.length === mine.choices.length) return;
    this.#shown.value = this.#events;
    this.isFollowing.value = true;
    this.resume();
  }
}

/** The event of a move, and not one that the referee adds round it. */
const isChosen = ({ type }: Event): boolean => !["tsumo", "reach", "reach_accepted"].includes(type);
