import { execFileSync } from "node:child_process";
import { bestSeconds, compare, duration, haisai, yardstick } from "./harness.mjs";

/** Two each from tenpai to 3-shanten. */
const HANDS = [
  "222567m345p33667s",
  "123m1234789p3388s",
  "222567m34p33667s1z",
  "13456789m56p3557s",
  "123m068p13368s277z",
  "2246689m789p4578s",
  "1358m2479p2256s77z",
  "237m13478p2459s55z",
];
const FAR_HANDS = ["1358m2479p258s177z", "147m2589p369s1277z", "147m258p369s12345z"];
/** An estimate of what mahjong-cpp 0.9.8 spends on HANDS natively, in shanten calls of majiang-core. */
const PEER_YARDSTICKS = 420_000;

const secondsFor = (hand, runs) =>
  bestSeconds(() => haisai.evaluate({ hand, seat: "E", dora: "1z" }, { draws: 17 }), runs);

function report(hand, runs) {
  const seconds = secondsFor(hand, runs);
  console.log(`  ${hand}, ${haisai.analyze(hand).shanten}-shanten: ${duration(seconds)}`);
  return seconds;
}

const ours = HANDS.reduce((total, hand) => total + report(hand, 7), 0);
const what = "evaluate with detours, 8 hands";
compare(what, ours, "an estimate for native mahjong-cpp, which is not run", PEER_YARDSTICKS * yardstick());

// A program that takes the hands as arguments, and prints the seconds that mahjong-cpp spends on them.
if (process.env.MAHJONG_CPP_TIMER) {
  const theirs = Number(execFileSync(process.env.MAHJONG_CPP_TIMER, HANDS, { encoding: "utf8" }));
  compare(what, ours, "native mahjong-cpp, in this run", theirs, 10);
}

console.log("evaluate further from a win, within the budget:");
for (const hand of FAR_HANDS) report(hand, 1);
