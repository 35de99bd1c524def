// A review in words.

/** @type {Record<import("haisai").LogStop, string>} */
const STOPS = {
  unfinished: "The log ends before the game does.",
  "cut-short": "The file breaks off, so only its first rounds are reviewed.",
  damaged: "The log is damaged, so only the rounds before the damage are reviewed.",
  "another-game": "The file holds another game after this one, which is not reviewed.",
};
/** @type {Record<import("haisai").PlayerProgress["trend"], string>} */
const TRENDS = {
  "too-few-games": "too few games for a trend",
  unclear: "no clear trend",
  falling: "falling",
  rising: "rising",
};
const WINDS = { E: "East", S: "South", W: "West", N: "North" };

/** @param {number} number */
const whole = (number) => Math.round(number).toLocaleString("en-US");

/** The goal's pay. @param {number} pay */
const pt = (pay) => `${pay.toFixed(1)} pt`;

/** A cost is in thousandths of the pay. @param {number} cost */
const costText = (cost) => pt(cost / 1000);

/** @param {number} share */
const percent = (share) => `${(100 * share).toFixed(1)}%`;

/** @param {import("haisai").RateEstimate} estimate */
const estimateText = ({ value, margin }) => `${value.toFixed(1)}${margin ? ` ± ${margin.toFixed(1)}` : ""} pt`;

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {import("haisai").Move} move */
const moveText = (move) => [move.type, ...("tile" in move ? [move.tile] : "tiles" in move ? move.tiles : [])].join(" ");

/** @param {import("haisai").ReviewSummary} summary */
function summaryLines({ agreement, decisions, best, close, minor, major, cost, kinds }) {
  if (decisions === 0) return ["The log shows no decision of this player."];
  const byKind = kinds.filter(({ mistakes }) => mistakes > 0).map((each) => `${each.kind} ${costText(each.cost)}`);
  return [
    `Agreement ${percent(agreement)} in ${counted(decisions, "decision")}: ${best} best, ${close} close, ${minor} minor, ${major} major`,
    ...(byKind.length > 0 ? [`Mistakes cost ${costText(cost)}: ${byKind.join(", ")}`] : []),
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
    return `${costText(cost).padStart(8)}  ${when}: ${moveText(played)}, where ${moveText(advised)} is better`;
  });
  const lines = [...(stop ? [STOPS[stop]] : []), ...summaryLines(summary), ...mistakes];
  return `${file}: ${who}${result}\n${lines.map((line) => `  ${line}\n`).join("")}`;
}

/** @param {import("haisai").PlayerProgress} progress */
export function progressText({ players, summary, errorRate, trend, habits, figures, split }) {
  const { meanPlace, winRate, dealInRate, riichiRate, callRate, meanWin, meanLoss } = figures;
  const lines = [
    `All ${counted(summary.games, "game")} of ${players} players`,
    ...habits.slice(0, 3).map((each) => `Habit: ${each.habit.replaceAll("-", " ")}, ${pt(each.payPerGame)} a game`),
    `Error rate ${estimateText(errorRate)} in 100 decisions; ${TRENDS[trend]}`,
    ...summaryLines(summary),
    `Wins ${percent(winRate)}, deals in ${percent(dealInRate)}, riichi ${percent(riichiRate)}, calls ${percent(callRate)}`,
    meanPlace && `Mean place ${meanPlace.toFixed(2)}`,
    meanWin && `Mean win ${whole(meanWin)} points`,
    meanLoss && `Mean loss ${whole(meanLoss)} points`,
    split &&
      `A game's result ${estimateText(split.result)}: own errors ${estimateText(split.errors)}, the rest ${estimateText(split.rest)}`,
  ];
  return lines.filter(Boolean).join("\n  ");
}
