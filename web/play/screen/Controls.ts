// What the player has begun but not yet done: a lifted tile, a riichi without its tile, a win about to be given up.
import { batch, effect, signal, untracked } from "@preact/signals";
import type { AdviceRow, Move, Tile } from "haisai";
import { ask } from "../../client/client.ts";
import { WorkerFailed } from "../../client/failures.ts";
import type { Match } from "../match/Match.ts";
import { type Decision, moveOfType } from "../match/switches.ts";

export type Device = "mouse" | "touch" | "keyboard";

export interface HeldTile {
  tile: Tile;
  place: number;
  isDrawn: boolean;
}

export class Controls {
  /** By a first tap. */
  readonly lifted = signal<HeldTile | undefined>(undefined);
  /** Under the mouse or the keyboard's focus. */
  readonly pointed = signal<Tile | undefined>(undefined);
  readonly isDeclaring = signal(false);
  /** A move that gives up a win, until the player says so again. */
  readonly doubted = signal<Move | undefined>(undefined);
  readonly hint = signal<AdviceRow[] | WorkerFailed | undefined>(undefined);
  /** On a phone, all of its moves are asked for. */
  readonly isHintUnfolded = signal(false);
  readonly isMenuOpen = signal(false);
  /** The result of the round is put aside. */
  readonly isLookingAtTable = signal(false);
  /** Of the latest press. */
  device: Device = matchMedia("(pointer: coarse)").matches ? "touch" : "mouse";
  readonly close: () => void;
  #hinted: Decision | undefined;
  /** Of the discard that was last pressed. */
  #isFromHand = false;

  constructor(readonly match: Match) {
    this.close = effect(() => {
      match.decision.value;
      match.goal.value;
      untracked(() => {
        this.lifted.value = this.pointed.value = this.doubted.value = this.hint.value = undefined;
        this.isDeclaring.value = this.isHintUnfolded.value = this.isLookingAtTable.value = false;
      });
    });
  }

  /** The move that pressing `tile` makes now. */
  moveWith(tile: Tile): Move | undefined {
    const type = this.isDeclaring.value ? "riichi" : "discard";
    if (this.doubted.value) return undefined;
    return this.match.decision.value?.moves.find((move) => move.type === type && move.tile === tile);
  }

  /** In riichi the drawn tile's twin stays where it is. */
  moveWithHeld({ tile, isDrawn }: HeldTile): Move | undefined {
    return isDrawn || this.match.decision.value?.position.riichi === undefined ? this.moveWith(tile) : undefined;
  }

  pressTile(held: HeldTile): void {
    const move = this.moveWithHeld(held);
    if (!move) return;
    this.#isFromHand = !held.isDrawn;
    if (this.device === "touch" && this.lifted.value?.place !== held.place) this.lifted.value = held;
    else this.choose(move);
  }

  choose(move: Move): void {
    const decision = this.match.decision.value;
    const givesUpWin = decision && move.type !== "win" && moveOfType(decision, "win");
    if (givesUpWin && this.doubted.value !== move) this.doubted.value = move;
    else this.match.move(move, "tile" in move && this.#isFromHand);
  }

  setDeclaring(isOn: boolean): void {
    batch(() => {
      this.lifted.value = undefined;
      this.isDeclaring.value = isOn;
    });
  }

  /** Escape, or a right click: closes or cancels the latest thing begun, and with none passes a call. */
  back(): void {
    const decision = this.match.decision.value;
    const pass = decision && moveOfType(decision, "pass");
    if (this.isMenuOpen.value) this.isMenuOpen.value = false;
    else if (this.hint.value) this.hint.value = undefined;
    else if (this.doubted.value) this.doubted.value = undefined;
    else if (pass) this.choose(pass);
    else this.setDeclaring(false);
  }

  async toggleHint(): Promise<void> {
    const decision = this.match.decision.value;
    const isShown = Array.isArray(this.hint.value) && !this.isMenuOpen.value;
    this.isMenuOpen.value = this.isHintUnfolded.value = false;
    if (!decision || isShown) {
      this.hint.value = undefined;
      return;
    }
    const hint = await ask("advise", decision.position, { goal: this.match.goal.value.goal }).catch((error) => {
      if (error instanceof WorkerFailed) return error;
      throw error;
    });
    if (decision !== this.match.decision.value) return;
    this.hint.value = hint;
    if (hint instanceof WorkerFailed) return;
    // So that pressing the hinted tile makes the hinted move.
    this.setDeclaring(hint[0]?.move.type === "riichi");
    if (this.#hinted === decision) return;
    this.#hinted = decision;
    this.match.countHelp("hints");
  }
}
