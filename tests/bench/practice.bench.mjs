import { duration, haisai, yardstick } from "./harness.mjs";

const SEARCHES = 20;
const unit = yardstick();
const steps = [];

/** Seconds from the first step to a problem. */
function search(wish) {
  let seconds = 0;
  for (let step = 0, problem = null; !problem; step++) {
    const start = performance.now();
    problem = haisai.findProblem({ ...wish, step });
    steps.push((performance.now() - start) / 1000);
    seconds += steps.at(-1);
  }
  return seconds;
}

const report = (what, seconds) =>
  console.log(`${what}: ${duration(seconds)}; ${Math.round(seconds / unit)} yardsticks`);

for (const drill of ["discard", "push-fold", "call", "scoring"]) {
  for (const level of ["easy", "medium", "hard"]) {
    const times = Array.from({ length: SEARCHES }, (_, seed) => search({ drill, level, seed }));
    report(`${drill}, ${level}, the mean search`, times.reduce((sum, each) => sum + each) / SEARCHES);
  }
}
report(`The slowest in 100 of ${steps.length} steps`, steps.sort((a, b) => a - b)[Math.floor(0.99 * steps.length)]);
