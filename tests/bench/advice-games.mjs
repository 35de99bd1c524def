// node tests/bench/advice-games.mjs FOLDER: how often the adviser makes the move that was made in a folder of logs.
// Nothing is fitted on them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { haisai } from "./harness.mjs";

/** Each choice of every player, with the position before it. */
function* decisionsOf(game) {
  for (const player of haisai.replay(game).scores.keys()) {
    for (const decision of haisai.review(game, player)) {
      const { event } = decision;
      const start = game.events.findLastIndex(({ type }, place) => type === "start_kyoku" && place <= event);
      const position = haisai.positionAt({ ...game, events: game.events.slice(start, event + 1) }, player);
      yield { ...decision, position, types: haisai.moves(position).map(({ type }) => type) };
    }
  }
}

function report(name, decisions, figureOf) {
  const share =
    decisions.filter(({ played, advised }) => figureOf(played) === figureOf(advised)).length / decisions.length;
  const error = Math.sqrt((share * (1 - share)) / decisions.length);
  console.log(`${name}: ${(100 * share).toFixed(1)} ± ${(100 * error).toFixed(1)}% of ${decisions.length}`);
}

const [folder] = process.argv.slice(2);
if (folder) {
  const games = readdirSync(folder).map((file) => haisai.readLog(readFileSync(join(folder, file))));
  const decisions = games.flatMap((game) => [...decisionsOf(game)]);
  const discards = decisions.filter(
    ({ played, types }) => "tile" in played && types.filter((type) => type === "discard").length > 1,
  );
  const facesRiichi = ({ position }) => position.opponents.some(({ riichi }) => riichi != null);
  const offers = decisions.filter(({ types }) => types.includes("pass") && !types.includes("win"));
  report("All discards", discards, ({ tile }) => tile);
  report("With a riichi on the table", discards.filter(facesRiichi), ({ tile }) => tile);
  report(
    "Riichi or not",
    discards.filter(({ types }) => types.includes("riichi")),
    ({ type }) => type === "riichi",
  );
  report("Call or pass", offers, ({ type }) => type === "pass");
  const costs = new Map();
  for (const { habit, cost } of decisions) if (habit) costs.set(habit, (costs.get(habit) ?? 0) + cost);
  const all = [...costs.values()].reduce((sum, cost) => sum + cost, 0);
  const shares = [...costs]
    .sort(([, one], [, other]) => other - one)
    .map(([habit, cost]) => `${habit} ${Math.round((100 * cost) / all)}%`);
  console.log(`Of the cost of all mistakes: ${shares.join(", ")}`);
} else {
  console.error("Usage: node tests/bench/advice-games.mjs FOLDER");
  process.exitCode = 2;
}
