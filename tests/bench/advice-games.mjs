// node tests/bench/advice-games.mjs FOLDER: how often the adviser picks the discard that was made in a folder of logs.
// Nothing is fitted on them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { haisai } from "./harness.mjs";

/** From mjai's name. */
const tileOf = (pai) => (pai.length === 1 ? `${"ESWNPFC".indexOf(pai) + 1}z` : pai.replace(/5(.)r/, "0$1"));

/** Each discard that was a choice, with the position before it. */
function* discardsOf({ events, rules }) {
  let roundStart = 0;
  for (const [index, event] of events.entries()) {
    if (event.type === "start_kyoku") roundStart = index;
    if (event.type !== "dahai") continue;
    const decided = events[index - 1].type === "reach" ? index - 1 : index;
    const position = haisai.positionAt({ events: events.slice(roundStart, decided), rules }, event.actor);
    const rows = haisai.advise(position).filter(({ move }) => "tile" in move);
    if (rows.length > 1) yield { position, agrees: rows[0].move.tile === tileOf(event.pai) };
  }
}

function report(name, discards) {
  const share = discards.filter(({ agrees }) => agrees).length / discards.length;
  console.log(`${name}: ${(100 * share).toFixed(1)}% of ${discards.length}`);
}

const [folder] = process.argv.slice(2);
if (folder) {
  const games = readdirSync(folder).map((file) => haisai.readLog(readFileSync(join(folder, file))));
  const discards = games.flatMap((game) => [...discardsOf(game)]);
  const facesRiichi = ({ position }) => position.opponents.some(({ riichi }) => riichi != null);
  report("All discards", discards);
  report("With a riichi on the table", discards.filter(facesRiichi));
} else {
  console.error("Usage: node tests/bench/advice-games.mjs FOLDER");
  process.exitCode = 2;
}
