// Writes Review's sample game: node tools/sample-game.mjs [SEED]
// Three advisers play a hanchan against a player with a learner's habits, so its mistakes are of the usual kinds.
import { writeFileSync } from "node:fs";
import { load } from "haisai";

const haisai = await load();
const seed = Number(process.argv[2] ?? 4);
const LEARNER = 0;

/**
 * Calls whatever brings tenpai, declares every riichi, and near tenpai counts only the tiles accepted. Against a riichi
 * it goes by shanten alone: it pushes from 1-shanten, and otherwise throws its safest tile.
 * @param {import("haisai").AdviceRow[]} rows
 * @param {import("haisai").Position} position
 */
function learnerMove(rows, position) {
  const [first] = rows;
  if (!first || first.move.type === "win") return first?.move;
  const least = Math.min(...rows.map(({ shanten }) => shanten ?? Infinity));
  const fastest = rows.filter(({ shanten }) => shanten === least);
  if (position.offer) return (least === 0 && fastest[0]?.winPoints ? fastest[0] : first).move;
  const widest = fastest.sort((one, other) => other.left - one.left);
  const riichi = widest.find(({ move }) => move.type === "riichi");
  const folds = least > 1 && position.opponents?.some((each) => each.riichi !== undefined);
  const safest = [...rows].sort((one, other) => one.dealInNow - other.dealInNow);
  return (riichi ?? (folds ? safest[0] : least <= 2 ? widest[0] : first))?.move;
}

/** @type {import("haisai").Event[]} */
const events = haisai.playOn({ seed, events: [] }, []);
while (events.at(-1)?.type !== "end_game") {
  const position = haisai.positionAt({ events }, LEARNER);
  const move = learnerMove(haisai.advise(position), position) ?? null;
  events.push(...haisai.playOn({ seed, events }, [move, "strong", "strong", "strong"]));
}

const log = haisai.writeLog({ events }, "tenhou-json");
writeFileSync(new URL("../web/review/sample-game.txt", import.meta.url), `${log}\n`);
const { agreement, kinds } = haisai.summarizeReview(haisai.review({ events }, LEARNER));
console.log(`${haisai.replay({ events }).rounds.length} rounds; agreement ${agreement.toFixed(2)}`);
console.table(kinds);
