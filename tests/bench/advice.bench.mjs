import { bestSeconds, duration, haisai, yardstick } from "./harness.mjs";

/** Every decision of one hanchan that the adviser plays against itself. */
function decisions(seed) {
  const positions = [];
  let [events, moves] = [[], []];
  while (events.at(-1)?.type !== "end_game") {
    const more = haisai.playOn({ seed, events }, moves);
    events = more.some(({ type }) => type === "start_kyoku") ? more : [...events, ...more];
    moves = [0, 1, 2, 3].map((player) => {
      const position = haisai.positionAt({ events }, player);
      const rows = haisai.advise(position);
      if (rows.length > 1) positions.push(position);
      return rows[0]?.move ?? null;
    });
  }
  return positions;
}

const times = [1, 2]
  .flatMap(decisions)
  .map((position) => bestSeconds(() => haisai.advise(position), 3))
  .sort((a, b) => a - b);
const unit = yardstick();
for (const [name, share] of Object.entries({ "the median": 0.5, "the slowest in 100": 0.99 })) {
  const seconds = times[Math.floor(share * times.length)];
  console.log(
    `advise, ${name} of ${times.length} decisions: ${duration(seconds)}; ${Math.round(seconds / unit)} yardsticks`,
  );
}
