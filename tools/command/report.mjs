// A review in words.

/** @type {Record<import("haisai").LogStop, string>} */
const STOPS = {
  unfinished: "The log ends before the game does.",
  "cut-short": "The file breaks off, so only its first rounds are reviewed.",
  damaged: "The log is damaged, so only the rounds before the damage are reviewed.",
  "another-game": "The file holds another game after this one, which is not reviewed.",
};
const WINDS = { E: "East", S: "South", W: "West", N: "North" };

/** @param {number} number */
const whole = (number) => Math.round(number).toLocaleString("en-US");

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {import("haisai").Move} move */
const moveText = (move) => [move.type, ...("tile" in move ? [move.tile] : "tiles" in move ? move.tiles : [])].join(" ");

/** @param {import("haisai").ReviewSummary} summary */
function summaryLines({ agreement, decisions, best, close, minor, major, cost, kinds }) {
  if (decisions === 0) return ["The log shows no decision of this player."];
  const byKind = kinds.filter(({ mistakes }) => mistakes > 0).map((each) => `${each.kind} ${whole(each.cost)}`);
  return [
    `Agreement ${(100 * agreement).toFixed(1)}% in ${counted(decisions, "decision")}: ${best} best, ${close} close, ${minor} minor, ${major} major`,
    ...(byKind.length > 0 ? [`Mistakes cost ${whole(cost)}: ${byKind.join(", ")}`] : []),
  ];
}

/** @param {import("./review.mjs").Report} report @param {import("haisai").RoundRecord[]} rounds */
export function reportText({ file, player, name, standing, stop, summary }, rounds) {
  // A name comes from the file, and must not reach the terminal as control characters.
  const who = `player ${player}${name ? ` (${name.replace(/\p{Cc}/gu, "\uFFFD")})` : ""}`;
  const result = standing
    ? `, place ${standing.place}, ${standing.points > 0 ? "+" : ""}${standing.points.toFixed(1)}`
    : "";
  const mistakes = summary.costliest.flatMap(({ round, turn, played, advised, cost }) => {
    const record = rounds[round];
    if (!record) return [];
    const when = `${WINDS[record.round]} ${record.roundNumber}${record.honba ? `-${record.honba}` : ""}, turn ${turn}`;
    return `${whole(cost).padStart(7)}  ${when}: ${moveText(played)}, where ${moveText(advised)} is better`;
  });
  const lines = [...(stop ? [STOPS[stop]] : []), ...summaryLines(summary), ...mistakes];
  return `${file}: ${who}${result}\n${lines.map((line) => `  ${line}\n`).join("")}`;
}

/** @param {import("haisai").ReviewSummary} total */
export function totalText(total) {
  return [`All ${counted(total.games, "game")}`, ...summaryLines(total)].join("\n  ");
}
