// Keeps one game in storage, and in step with the other tabs that have it open.
import { batch, effect, type Signal, signal, untracked } from "@preact/signals";
import { continues, type SavedGame, savedGames } from "../../state/saved-games.ts";
import { findGame } from "./opening.ts";

type Help = SavedGame["help"];

const mostOf = (one: Help, other: Help): Help => ({
  hints: Math.max(one.hints, other.hints),
  coached: Math.max(one.coached, other.coached),
  takeBacks: Math.max(one.takeBacks, other.takeBacks),
});

export class Saver {
  readonly game: Signal<SavedGame>;
  readonly isDeleted = signal(false);
  readonly #stopListening: () => void;
  /** The log that this tab last read or wrote. */
  #known: string;
  #writing = Promise.resolve();
  #isWaiting = false;
  #isClosed = false;

  /** `onMoved` is told that `game` has taken on another tab's move or take-back, and what it was before. */
  constructor(
    readonly id: string,
    game: SavedGame,
    readonly onMoved: (before: SavedGame) => void,
  ) {
    this.game = signal(game);
    this.#known = game.log;
    this.#stopListening = effect(() => {
      const change = savedGames.change.value;
      if (change?.isElsewhere && change.ids.includes(id)) untracked(() => this.#catchUp());
    });
  }

  close(): void {
    this.#isClosed = true;
    this.#stopListening();
  }

  /** Never over another tab's moves, nor where the game has been deleted. */
  save(changes: Partial<SavedGame> = {}): void {
    this.game.value = { ...this.game.peek(), ...changes, time: Date.now() };
    // A save that is waiting for its turn takes this change along, so slow storage never falls far behind.
    if (this.#isWaiting) return;
    this.#isWaiting = true;
    const latest = (here: SavedGame | undefined, isDeleted: boolean): SavedGame | undefined => {
      this.#isWaiting = false;
      const mine = this.game.peek();
      if (isDeleted || (here && this.#hasNews(here))) return undefined;
      this.#known = mine.log;
      return { ...mine, help: mostOf(mine.help, (here ?? mine).help) };
    };
    this.#writing = savedGames.update(this.id, latest).then((outcome) => {
      if (outcome !== "unchanged") return;
      this.#isWaiting = false;
      return this.#catchUp();
    });
  }

  /** Resolves once storage has answered every save so far. */
  written(): Promise<void> {
    return this.#writing;
  }

  #hasNews(stored: SavedGame): boolean {
    return stored.log !== this.#known && !continues(this.game.peek(), stored);
  }

  async #catchUp(): Promise<void> {
    const stored = await findGame(this.id);
    if (stored === "deleted") this.isDeleted.value = true;
    if (typeof stored === "string" || this.#isClosed) return;
    const hasNews = this.#hasNews(stored);
    const mine = this.game.peek();
    this.#known = stored.log;
    batch(() => {
      this.game.value = { ...(hasNews ? stored : mine), help: mostOf(stored.help, mine.help) };
      if (hasNews) this.onMoved(mine);
    });
  }
}
