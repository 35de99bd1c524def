// All about the table that bears on the answer, in short phrases: for the felt, the copied text and the picture.
import type { Discards, Opponent } from "haisai";
import { goalLine } from "../board/goal/label.ts";
import { around, type Phrase } from "../board/Phrase.tsx";
import { callsOf, tilesOf } from "../board/tile-text.ts";
import { WINDS } from "../board/winds.ts";
import { formatInteger } from "../i18n/numbers.ts";
import { rulesName } from "../i18n/rules.ts";
import { playerLabel, windLabel } from "../i18n/tiles.ts";
import { DEFAULT_GOAL } from "../state/goal.ts";
import { presetOf } from "../state/rules-link.ts";
import { t } from "./messages.ts";
import type { Reading } from "./state/reading.ts";

export interface Fact {
  id: string;
  phrase: Phrase;
  /** A riichi, or a tile on offer. */
  isUrgent: boolean;
}

function playerWords({
  riichi,
  doubleRiichi,
  ippatsu,
  river,
  calls,
  norths = 0,
}: Discards & Pick<Opponent, "calls">): string[] {
  const [discards, made] = [tilesOf(river).length, callsOf(calls).length];
  return [
    riichi !== undefined && (doubleRiichi ? t.facts.doubleRiichi : t.facts.riichi),
    ippatsu && t.facts.ippatsu,
    discards > 0 && t.facts.discards(discards),
    made > 0 && t.facts.calls(made),
    norths > 0 && t.facts.norths(norths),
  ].filter((word) => typeof word === "string");
}

export function factsOf({ entered, position, layout, turn, view, goal }: Reading): Fact[] {
  const facts: Fact[] = [];
  const add = (id: string, said: string | Phrase | false | undefined, isUrgent = false): void => {
    if (said) facts.push({ id, phrase: typeof said === "string" ? [said] : said, isUrgent });
  };
  const counted = (tiles: string | undefined, words: (count: number) => string) =>
    tiles && words(tilesOf(tiles).length);
  const { honba, sticks, tilesLeft, scores, offer, justCalled } = entered;
  const now = turn?.now ?? view.turn;

  add("round", t.facts.round(windLabel(layout.round), entered.roundNumber ?? 1));
  add("honba", honba ? t.facts.honba(honba) : undefined);
  add("sticks", sticks ? t.facts.sticks(sticks) : undefined);
  add("seat", t.facts.seat(windLabel(layout.seat)));
  add("turn", now !== undefined && t.facts.turn(now, Boolean(turn?.isAssumed)));
  add("wall", tilesLeft !== undefined && t.facts.wall(tilesLeft));
  add("dora", layout.dora.length > 0 ? [t.facts.dora, layout.dora] : t.facts.noDora);
  add("norths", entered.norths ? [t.facts.pulled, Array<string>(entered.norths).fill("4z")] : undefined);
  const own = playerWords({ ...entered, norths: 0 });
  add("own", own.length > 0 && t.facts.player(t.facts.you, own), entered.riichi !== undefined);
  add("passed", counted(position.passed, t.facts.passed));
  add("seen", counted(entered.seen, t.facts.seen));
  for (const opponent of entered.opponents ?? []) {
    const words = playerWords(opponent);
    const said = words.length > 0 ? words : [t.facts.passed(tilesOf(opponent.passed).length)];
    add(opponent.seat, t.facts.player(playerLabel(opponent.seat), said), opponent.riichi !== undefined);
  }
  add("offer", offer && around(t.facts.offers[offer.type ?? "discard"](playerLabel(offer.from)), [offer.tile]), true);
  add("just-called", justCalled && around(t.facts.justCalled, tilesOf(justCalled)));
  add("replacement", entered.replacement && t.facts.replacement);
  add("declaring", entered.declaring && t.facts.declaring, true);
  add("win", view.win?.map((name) => t.switches[name][0]).join(t.joiner));
  add("ura", view.ura && [t.facts.ura, tilesOf(view.ura)]);
  add(
    "scores",
    scores &&
      WINDS.flatMap((seat) =>
        scores[seat] === undefined ? [] : `${windLabel(seat)} ${formatInteger(scores[seat])}`,
      ).join(" / "),
  );
  add("rules", rulesName(presetOf(layout.rules)?.key, layout.rules.length));
  add("goal", goal.name !== DEFAULT_GOAL && goalLine(goal.name));
  return facts;
}
