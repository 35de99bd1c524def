// One game under way: it asks the referee and the computer players, saves each step, and shows the events at their pace.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { AdviceRow, Event, Move, Standing } from "haisai";
import { ask } from "../../client/client.ts";
import { WorkerFailed } from "../../client/failures.ts";
import { haisai } from "../../client/module.ts";
import { continues, gameOf, type SavedGame, savedGames } from "../../state/saved-games.ts";
import { playCoach } from "../../state/settings.ts";
import { pace } from "../link.ts";
import { findGame } from "./opening.ts";
import { pauseBetween, pauseForSwitch, wait } from "./pacing.ts";
import { lastRound, PLAYERS, sceneOf } from "./scene.ts";
import { type Decision, switchedMove } from "./switches.ts";

/** The time that another tab has to finish the computer's turns, before this one takes them up. */
const OTHER_TAB_MILLISECONDS = 1500;

type Choices = (Move | null)[];

/** A costly move, which the referee hasn't been told of yet. */
export interface Warning {
  decision: Decision;
  move: Move;
  best: Move;
  cost: number;
  rows: AdviceRow[];
}

/** Ends a run that a newer one has replaced. */
class Superseded extends Error {}

/** Passes a promise's value on, unless the run has been replaced meanwhile. */
type Step = <Value>(work: Promise<Value>) => Promise<Value>;

export class Match {
  readonly saved;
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
  /** A discard that the coach is looking at. */
  readonly #tried = signal<readonly Event[]>([]);
  /** The computer players' answers to the tile that the player is asked about. */
  #answers: Promise<Choices> | undefined;
  readonly #pending = signal<Decision | undefined>(undefined);
  #runs = 0;
  #isSaveWaiting = false;
  #isClosed = false;
  readonly #effects: (() => void)[];

  readonly #switched = computed(() =>
    this.#pending.value && !this.isFollowing.value ? switchedMove(this.#pending.value) : undefined,
  );
  /** What the player is asked now, unless a switch answers it. */
  readonly decision = computed(() => (this.#switched.value ? undefined : this.#pending.value));

  readonly scene = computed(() => {
    const { rules, player } = this.saved.peek();
    return sceneOf([...this.#shown.value, ...this.#tried.value], rules, player);
  });

  constructor(
    readonly id: string,
    saved: SavedGame,
  ) {
    this.saved = signal(saved);
    this.#events = gameOf(saved).events;
    // A game that has only been dealt is shown from its deal.
    const isNew = this.#events.every(({ type }) => ["start_game", "start_kyoku", "tsumo"].includes(type));
    this.#shown = signal(isNew ? [] : this.#events);
    this.#effects = [
      effect(() => {
        const change = savedGames.change.value;
        if (change?.isElsewhere && change.id === id) untracked(() => this.#catchUp());
      }),
      effect(() => {
        const move = this.#switched.value;
        if (!move) return;
        const timer = setTimeout(() => this.#commit(move), pauseForSwitch(pace.peek()));
        return () => clearTimeout(timer);
      }),
    ];
    if (isNew) this.#save();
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

  /** One of the decision's moves. */
  move(move: Move): void {
    const decision = this.decision.peek();
    if (!decision) return;
    this.isFollowing.value = false;
    if (playCoach.peek() && decision.moves.length > 1) this.#consultCoach(decision, move);
    else this.#commit(move);
  }

  playOnAnyway(): void {
    const warning = this.warning.peek();
    if (warning) this.#commit(warning.move);
  }

  takeBack(): void {
    if (!this.warning.peek()) return;
    this.countHelp("takeBacks");
    this.resume();
  }

  nextRound(): void {
    if (this.#shown.peek().at(-1)?.type !== "end_kyoku" || this.#events.at(-1)?.type !== "end_kyoku") return;
    this.isFollowing.value = false;
    this.#run((step) => {
      this.#play([]);
      this.#show(this.#shown.peek().length + 1);
      return this.#advance(step);
    });
  }

  countHelp(kind: keyof SavedGame["help"]): void {
    const { help } = this.saved.peek();
    this.#save({ help: { ...help, [kind]: help[kind] + 1 } });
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
      if (this.#tried.peek().length > 0) this.#tried.value = [];
      work(step).catch((error) => {
        if (run !== this.#runs) return;
        if (!(error instanceof WorkerFailed)) throw error;
        this.failure.value = error;
      });
    });
  }

  #commit(move: Move): void {
    const answers = this.#answers;
    const { player } = this.saved.peek();
    this.#run(async (step) => {
      const choices: Choices = answers ? await step(answers) : PLAYERS.map(() => null);
      const before = this.#events.length;
      const events = this.#play(choices.with(player, move));
      // The player's own move shows at once, and what follows from it in its time.
      const own = events.findIndex((event) => "actor" in event && event.actor === player && isChosen(event));
      if (own >= 0) this.#show(before + own + 1);
      else this.#shownAt = performance.now();
      await this.#advance(step);
    });
  }

  #consultCoach(decision: Decision, move: Move): void {
    const { player } = this.saved.peek();
    this.#run(async (step) => {
      if ("tile" in move) {
        const events = this.#eventsAfter(PLAYERS.map((each) => (each === player ? move : null)));
        this.#tried.value = events.filter(({ type }) => type === "reach" || type === "dahai");
      }
      const { costly, cost, best } = await step(ask("coach", decision.position, move));
      this.countHelp("coached");
      if (!costly) return this.#commit(move);
      const rows = await step(ask("advise", decision.position));
      this.warning.value = { decision, move, best, cost, rows };
    });
  }

  /** Plays the computer's turns, shows them, and stops where the player is needed. */
  async #advance(step: Step): Promise<void> {
    const { player, level } = this.saved.peek();
    let decision: Decision | undefined;
    let yields = this.isFollowing.peek();
    this.#answers = undefined;
    while (!decision && !["end_kyoku", "end_game"].includes(this.#events.at(-1)?.type ?? "")) {
      const game = { events: lastRound(this.#events), rules: this.saved.peek().rules };
      const asked = PLAYERS.map((each) => {
        const position = haisai.positionAt(game, each);
        const moves = haisai.moves(position);
        return moves.length > 0 ? { position, moves } : undefined;
      });
      decision = asked[player];
      if (decision && !decision.position.offer) break;
      if (!decision && yields) await step(wait(OTHER_TAB_MILLISECONDS));
      yields = false;
      const answers = Promise.all(
        asked.map((each, other) => (each && other !== player ? ask("computerMove", each.position, level) : null)),
      );
      // With the player asked too, they think meanwhile; a failure then comes to light with the player's move.
      answers.catch(() => {});
      if (decision) this.#answers = answers;
      else this.#play(await step(answers));
    }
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
    this.#shownAt = performance.now();
    batch(() => {
      this.news.value = this.#events.slice(this.#shown.peek().length, count);
      this.#shown.value = this.#events.slice(0, count);
    });
  }

  async #finish(step: Step): Promise<void> {
    const { player, rules } = this.saved.peek();
    const standing = haisai.replay({ events: this.#events, rules }).standings?.[player] as Standing;
    this.#save({ result: { ...standing, ...(await step(ask("roundCounts", this.#events, player))) } });
  }

  #eventsAfter(choices: Choices): Event[] {
    const { seed, rules } = this.saved.peek();
    return haisai.playOn({ seed, rules, events: lastRound(this.#events) }, choices);
  }

  #play(choices: Choices): Event[] {
    const events = this.#eventsAfter(choices);
    this.#events = [...this.#events, ...events];
    const { log } = this.saved.peek();
    this.#save({ log: `${log.slice(0, -1)},${JSON.stringify(events).slice(1)}` });
    return events;
  }

  /** Never over a save that has a move which this tab lacks. */
  #save(changes: Partial<SavedGame> = {}): void {
    this.saved.value = { ...this.saved.peek(), ...changes, time: Date.now() };
    // A save that is waiting for its turn takes this change along, so slow storage never falls far behind.
    if (this.#isSaveWaiting) return;
    this.#isSaveWaiting = true;
    const latest = (here: SavedGame | undefined): SavedGame | undefined => {
      this.#isSaveWaiting = false;
      return !here || continues(this.saved.peek(), here) ? this.saved.peek() : undefined;
    };
    savedGames.update(this.id, latest).then((outcome) => (outcome === "unchanged" ? this.#catchUp() : undefined));
  }

  /** Takes over whatever another tab has added. */
  async #catchUp(): Promise<void> {
    const stored = await findGame(this.id);
    const mine = this.saved.peek();
    if (typeof stored === "string" || this.#isClosed) return;
    const most = (kind: keyof SavedGame["help"]): number => Math.max(stored.help[kind], mine.help[kind]);
    const help = { hints: most("hints"), coached: most("coached"), takeBacks: most("takeBacks") };
    if (continues(mine, stored)) {
      this.saved.value = { ...mine, help };
      return;
    }
    this.#events = gameOf(stored).events;
    batch(() => {
      this.saved.value = { ...stored, help };
      this.#shown.value = this.#events;
      this.isFollowing.value = true;
      this.resume();
    });
  }
}

/** The event of a move, and not one that the referee adds round it. */
const isChosen = ({ type }: Event): boolean => !["tsumo", "reach", "reach_accepted"].includes(type);
