// Tells of each event as it is shown: by a banner, by a sound, and in words for a screen reader.
import { effect, signal, untracked } from "@preact/signals";
import type { Event, RoundNumber } from "haisai";
import { moveLabel } from "../../board/advice/moves.ts";
import { endingName, signed } from "../../board/table/RoundResult.tsx";
import { roundTitle } from "../../board/table/seats.ts";
import { tilesOf } from "../../board/tile-text.ts";
import { tileLabel } from "../../i18n/tiles.ts";
import { playSound } from "../../state/settings.ts";
import type { Match } from "../match/Match.ts";
import type { Decision } from "../match/switches.ts";
import { t } from "../messages.ts";
import { playerNames } from "../names.ts";
import { sound } from "./sound.ts";

/** The same at every pace: a banner holds nothing up. */
const BANNER_MILLISECONDS = 1600;
const LINES_KEPT = 24;

export interface Banner {
  key: number;
  player: number;
  shout: keyof typeof t.shouts;
}

function shoutOf(event: Event): Omit<Banner, "key"> | undefined {
  if (!("actor" in event)) return undefined;
  const { type, actor: player } = event;
  if (type === "hora") return { player, shout: event.target === player ? "tsumo" : "ron" };
  if (type === "reach" || type === "chi" || type === "pon") return { player, shout: type };
  if (type === "nukidora") return { player, shout: "north" };
  return type === "daiminkan" || type === "ankan" || type === "kakan" ? { player, shout: "kan" } : undefined;
}

const paiLabel = (pai: string): string => tileLabel(tilesOf(pai)[0] as string);

function askingLine({ moves, position }: Decision): string | undefined {
  const labels = moves.flatMap((move) => {
    if (move.type === "discard") return [];
    return move.type === "riichi" ? t.shouts.reach : moveLabel(move, position.offer);
  });
  return labels.length > 0 ? t.said.asked([...new Set(labels)]) : undefined;
}

export class Herald {
  readonly banners = signal<readonly Banner[]>([]);
  readonly lines = signal<readonly { key: number; text: string }[]>([]);
  readonly #match: Match;
  readonly #effects: (() => void)[];
  #keys = 0;

  constructor(match: Match) {
    this.#match = match;
    this.#effects = [
      effect(() => {
        const events = match.news.value;
        untracked(() => this.#tell(events));
      }),
      effect(() => {
        const decision = match.decision.value;
        untracked(() => this.#say([decision && askingLine(decision)]));
      }),
    ];
  }

  close(): void {
    for (const dispose of this.#effects) dispose();
  }

  #tell(events: readonly Event[]): void {
    const fresh = events.flatMap((event) => shoutOf(event) ?? []).map((shout) => ({ ...shout, key: this.#keys++ }));
    const isNewRound = events.some(({ type }) => type === "start_kyoku");
    if (isNewRound || fresh.length > 0) {
      this.banners.value = [...(isNewRound ? [] : this.banners.value), ...fresh];
      setTimeout(() => {
        this.banners.value = this.banners.value.filter((banner) => !fresh.includes(banner));
      }, BANNER_MILLISECONDS);
    }
    this.#say(events.map((event) => this.#lineOf(event)));
    if (!playSound.value) return;
    const has = (...shouts: Banner["shout"][]): boolean => fresh.some(({ shout }) => shouts.includes(shout));
    if (fresh.length > 0) sound(has("ron", "tsumo") ? "win" : has("reach") ? "riichi" : "call");
    else if (events.some(({ type }) => type === "dahai")) sound("discard");
  }

  #say(texts: readonly (string | undefined)[]): void {
    const fresh = texts.flatMap((text) => (text ? { key: this.#keys++, text } : []));
    if (fresh.length > 0) this.lines.value = [...this.lines.value, ...fresh].slice(-LINES_KEPT);
  }

  #lineOf(event: Event): string | undefined {
    const { player } = this.#match.saved.value;
    const nameOf = (actor: number): string => playerNames(this.#match.saved.value)[actor] as string;
    const shouted = shoutOf(event);
    if (shouted) {
      const tile =
        event.type === "ankan"
          ? event.consumed[0]
          : "pai" in event && event.type !== "nukidora"
            ? event.pai
            : undefined;
      return t.said.shout(nameOf(shouted.player), t.shouts[shouted.shout], tile && paiLabel(tile));
    }
    switch (event.type) {
      case "start_kyoku": {
        const title = roundTitle({
          round: event.bakaze ?? "E",
          roundNumber: (event.kyoku ?? 1) as RoundNumber,
          honba: event.honba ?? 0,
        });
        return t.said.deal(title, nameOf(event.oya ?? 0), paiLabel(event.dora_marker));
      }
      case "tsumo":
        return event.actor === player ? t.said.draw(paiLabel(event.pai)) : undefined;
      case "dahai":
        return t.said.discard(nameOf(event.actor), paiLabel(event.pai));
      case "dora":
        return t.said.indicator(paiLabel(event.dora_marker));
      case "end_kyoku": {
        const round = this.#match.scene.value?.end?.round;
        return round && t.said.end(endingName(round), signed(round.deltas?.[player] ?? 0));
      }
      default:
        return undefined;
    }
  }
}
