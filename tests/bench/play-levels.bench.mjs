// Each weaker computer player against three strong ones, on each seed from all four seats.
// `SEEDS=500 npm run bench -- play-levels` narrows the errors.
import { haisai } from "./harness.mjs";

const SEEDS = Number(process.env.SEEDS ?? 20);
/** The levels' numbers were chosen on lower seeds. */
const FIRST_SEED = 1000;
const PLAYERS = [0, 1, 2, 3];

function play(seed, levels) {
  const events = haisai.playOn({ seed, events: [] }, []);
  while (events.at(-1).type !== "end_game") {
    const round = { seed, events: events.slice(events.findLastIndex(({ type }) => type === "start_kyoku")) };
    const moves = PLAYERS.map((player) => haisai.computerMove(haisai.positionAt(round, player), levels[player]));
    events.push(...haisai.playOn(round, moves));
  }
  const { standings } = haisai.replay({ events });
  return PLAYERS.map((player) => ({ ...standings[player], ...haisai.roundCounts(events, player) }));
}

function rates({ winRate, dealInRate, riichiRate, callRate }) {
  const percent = (rate) => `${(100 * rate).toFixed(1)}%`;
  return `wins ${percent(winRate)}, deal-ins ${percent(dealInRate)}, riichi ${percent(riichiRate)}, calls ${percent(callRate)}`;
}

for (const level of ["casual", "regular"]) {
  const others = [];
  const bySeed = Array.from({ length: SEEDS }, (_, index) =>
    PLAYERS.map((seat) => {
      const results = play(
        FIRST_SEED + index,
        PLAYERS.map((player) => (player === seat ? level : "strong")),
      );
      others.push(...results.toSpliced(seat, 1));
      return results[seat];
    }),
  );
  const record = haisai.playerStatistics(bySeed.flat());
  // A seed's four games share their walls, so each seed counts as one sample.
  const squares = bySeed.map((games) => (haisai.playerStatistics(games).meanPlace - record.meanPlace) ** 2);
  const error = Math.sqrt(squares.reduce((sum, each) => sum + each) / (SEEDS - 1) / SEEDS);
  console.log(
    `${level} against three strong, ${record.games} hanchan: mean place ${record.meanPlace.toFixed(2)} ± ${error.toFixed(2)}; ` +
      `${rates(record)}; strong: ${rates(haisai.playerStatistics(others))}`,
  );
}
