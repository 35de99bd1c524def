// Every claim of every reason in 10,000 decisions of self-play, and how often each reason leads.
import { checkReasons, selfPlay } from "../support/reason_claims.mjs";
import { haisai } from "./harness.mjs";

const DECISIONS = 10_000;
const leading = new Map();
let [decisions, rowCount, failed] = [0, 0, 0];
for (const { position, rows } of selfPlay(haisai, 101)) {
  try {
    checkReasons(haisai, position, rows);
  } catch (error) {
    if (failed++ < 5) console.error(error);
    process.exitCode = 1;
  }
  const { key } = rows[0].reasons[0];
  leading.set(key, (leading.get(key) ?? 0) + 1);
  rowCount += rows.length;
  if (++decisions === DECISIONS) break;
}
console.log(`${decisions} decisions with ${rowCount} rows; ${failed} decisions have a false claim`);
console.log(
  [...leading]
    .sort(([, one], [, other]) => other - one)
    .map((each) => each.join(" "))
    .join(", "),
);
