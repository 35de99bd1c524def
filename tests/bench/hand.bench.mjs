import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import Majiang from "@kobalab/majiang-core";
import { bestSeconds, compare, haisai, majiangHand, majiangTiles, randomHands, yardstick } from "./harness.mjs";

const hands = randomHands(100_000);
const counts = new Uint8Array(34 * hands.length);
hands.forEach((hand, i) => {
  for (const [rank, suit] of haisai.parse(hand).tiles) counts[34 * i + 9 * "mpsz".indexOf(suit) + Number(rank) - 1]++;
});
compare(
  "shantenMany, a hand",
  bestSeconds(() => haisai.shantenMany(counts), 15) / hands.length,
  "majiang-core",
  yardstick(),
  60,
);

const some = hands.slice(0, 300);
const theirHands = some.map((hand) => [majiangHand(hand), [...new Set(majiangTiles(hand))]]);
const theirTables = () =>
  theirHands.map(([hand, tiles]) => tiles.map((tile) => Majiang.Util.tingpai(hand.clone().dapai(tile, false))));
const ours = bestSeconds(() => some.map((hand) => haisai.analyze(hand)), 25);
compare(
  "analyze, 14 tiles",
  ours / some.length,
  "majiang-core's discard table",
  bestSeconds(theirTables, 3) / some.length,
  10,
);

const ARRAYS = { "std::uint16_t": Uint16Array, "std::uint32_t": Uint32Array };
const tables = [
  ...readFileSync("build/wasm/core/shanten_tables.cpp", "utf8").matchAll(/const (\S+) \w+\[\] = \{([^}]*),\}/g),
];
const bytes = Buffer.concat(
  tables.map(([, type, values]) => Buffer.from((ARRAYS[type] ?? Uint8Array).from(values.split(",")).buffer)),
);
console.log(
  `shanten tables: ${Math.round(bytes.length / 1000)} KB, ${Math.round(gzipSync(bytes).length / 1000)} KB gzipped (aim 100 KB at most)`,
);
