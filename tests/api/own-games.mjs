// Whole games of our own, for tests and benchmarks: no real log may be kept here.

export const PLAYERS = [0, 1, 2, 3];

/** `start_game` and the last round: all that a position or the next events depend on. */
export function lastRound(events) {
  const start = events.findLastIndex(({ type }) => type === "start_kyoku");
  return start < 0 ? events : [events[0], ...events.slice(start)];
}

/** The events as `player` sees them. */
export const seenBy = (events, player) =>
  events.map((event) => {
    if (event.type === "tsumo" && event.actor !== player) return { ...event, pai: "?" };
    if (event.type !== "start_kyoku") return event;
    return { ...event, tehais: event.tehais.map((hand, each) => (each === player ? hand : hand.map(() => "?"))) };
  });

/** Wins, makes every kan and riichi, calls now and then, and otherwise heads for tenpai. */
function choose(haisai, position, step) {
  const moves = haisai.moves(position);
  const liked = ["win", "nine-terminals", "north", "kan", "riichi", ...(step % 5 === 0 ? ["pon", "chi"] : []), "pass"];
  const move = liked.map((type) => moves.find((each) => each.type === type)).find(Boolean);
  if (move || moves.length < 2) return move ?? moves[0] ?? null;
  const { discards } = haisai.analyze(position.hand);
  return discards.map(({ tile }) => moves.find((each) => each.tile === tile)).find(Boolean) ?? moves[0];
}

/** `see` is shown each position on the way, with the events up to it and its player. */
export function ownGame(haisai, seed, rules = {}, see = () => {}) {
  const events = [];
  for (let moves = []; events.at(-1)?.type !== "end_game"; ) {
    events.push(...haisai.playOn({ seed, rules, events: lastRound(events) }, moves));
    const round = lastRound(events);
    moves = PLAYERS.slice(0, rules?.players).map((player) => {
      if (events.at(-1).type.startsWith("end_")) return null;
      const position = haisai.positionAt({ events: round, rules }, player);
      see(position, round, player);
      return choose(haisai, position, events.length);
    });
  }
  events[0] = { ...events[0], names: ["あや", "Bo & <Co>", '50% "C"', "🀄"].slice(0, rules.players) };
  return { events, rules };
}

/** Each draw, discard, call, riichi, indicator and win, in order. */
export const turnsOf = ({ events }) =>
  events
    .filter((event) => "actor" in event || event.type === "dora")
    .map(({ type, actor, target, pai, consumed, tsumogiri, dora_marker }) =>
      [type, actor, target, pai, consumed?.toSorted(), tsumogiri, dora_marker]
        .filter((each) => each !== undefined)
        .join(" "),
    );
