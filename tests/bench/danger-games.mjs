// node tests/bench/danger-games.mjs FOLDER: scores `danger` on a folder of Tenhou's XML logs. Nothing is fitted on them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { positionsAgainstRiichi } from "../support/danger_logs.mjs";
import { Scoreboard } from "../support/danger_scores.mjs";
import { haisai } from "./harness.mjs";

/** Percent right after the declaration, in 1,300,316 riichi: Satoshi Kobayashi, blog.kobalab.net/entry/2021/01/16/130716. */
const PUBLISHED = {
  ...{ "1, 9, no suji": 6.65, "2, 8, no suji": 7.72, "3, 7, no suji": 8.42, "4, 5, 6, no suji": 11.56 },
  ...{ "1, 9, suji": 2.02, "2, 8, suji": 3.5, "3, 7, suji": 4.62, "4, 5, 6, suji": 2.81 },
  ...{ "4, 5, 6, half suji": 7.1, "honour, live": 4.29 },
};

function* positionsIn(folder) {
  for (const file of readdirSync(folder).sort())
    yield* positionsAgainstRiichi(readFileSync(join(folder, file), "utf8"));
}

const onlyRiverOf = (opponent, { hand, round, seat, dora }) => ({
  hand,
  round,
  seat,
  dora,
  river: "",
  opponents: [opponent],
});

/** Adds up the passed tiles that there are, those that `settle` finds, and those that it invents. */
function countPasses(position, counts) {
  const found = haisai.settle(position).workedOut;
  position.opponents.forEach(({ seat, river, passed }) => {
    const truth = haisai.parse(passed).tiles.filter((tile) => !river.replaceAll("0", "5").includes(tile));
    counts.there += truth.length;
    for (const tile of found[seat]) counts[truth.includes(tile) ? "found" : "invented"]++;
  });
}

function score(folder) {
  const [whole, atOnce, partial] = Array.from({ length: 3 }, () => new Scoreboard(haisai));
  const passes = { there: 0, found: 0, invented: 0 };
  for (const { position, hands } of positionsIn(folder)) {
    whole.add(position, hands);
    countPasses(position, passes);
    const inRiichi = position.opponents.filter(({ seat }) => seat in hands);
    if (inRiichi.every(({ passed }) => passed === "")) atOnce.add(position, hands);
    for (const opponent of inRiichi) partial.add(onlyRiverOf(opponent, position), hands);
  }
  console.log(`Over all turns:\n${whole.report()}\n\nRight after the declaration:\n${atOnce.report(PUBLISHED)}\n`);
  console.log(`With only the riichi's river entered: ${partial.summary()}`);
  console.log(`Passed tiles: ${passes.found} of ${passes.there} worked out, ${passes.invented} wrongly`);
}

const [folder] = process.argv.slice(2);
if (folder) score(folder);
else {
  console.error("Usage: node tests/bench/danger-games.mjs FOLDER");
  process.exitCode = 2;
}
