import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import Majiang from "@kobalab/majiang-core";
import { randomWins, suitFirst } from "./score-wins.mjs";
import { haisai } from "./support.mjs";

const wins = randomWins(12_000, 5);

/** The page's Japanese names are majiang-core's, but for a few spellings. */
const names = readFileSync(new URL("../../web/board/score/yaku-names.ts", import.meta.url), "utf8");
const KEYS = Object.fromEntries(
  [...names.matchAll(/^ {2}"?([\w-]+)"?: \[.*"(.+)"\],$/gm)].map(([, key, ja]) => [ja, key]),
);
const DORA = { ドラ: "dora", 裏ドラ: "ura", 赤ドラ: "red" };
const keyOf = (name) => DORA[name] ?? KEYS[name.replace("幺", "么").replace("翻牌", "役牌").replace(/風 .$/, "風")];

test("random wins agree with majiang-core on every yaku, han, fu and payment", () => {
  const met = new Set();
  for (const { ours, theirs } of wins) {
    const [score, expected] = [haisai.score(...ours), Majiang.Util.hule(...theirs)];
    const label = JSON.stringify(ours);
    assert.equal(score.result, expected.hupai ? "win" : "no-yaku", label);
    if (!expected.hupai) continue;

    const seat = theirs[2].menfeng;
    const { discarder, dealer, eachNonDealer } = score.payments;
    const paidBy = (other) => (other === (seat + 2) % 4 ? discarder : 0) + (other === 0 ? dealer : eachNonDealer);
    assert.deepEqual(
      [score.han, score.fu, score.yakuman, score.reading.points],
      [expected.fanshu ?? 0, expected.fu ?? 0, expected.damanguan ?? 0, expected.defen],
      label,
    );
    assert.deepEqual(
      [0, 1, 2, 3].map((each) => (each === seat ? score.points : 0 - paidBy(each))),
      expected.fenpei,
      label,
    );

    // Readings of equal worth may have different yaku, so any that ties will do.
    const wanted = expected.hupai.map(({ name, fanshu }) => `${keyOf(name)} ${fanshu}`).sort();
    const linesOf = ({ yaku }) => [
      ...yaku.map(({ key, han, yakuman }) => `${key} ${han || "*".repeat(yakuman)}`),
      ...Object.entries(score.dora).flatMap(([sort, han]) => (han > 0 ? [`${sort} ${han}`] : [])),
    ];
    const tied = [score, ...score.otherReadings.filter(({ han, fu }) => han === score.han && fu === score.fu)];
    assert.ok(
      tied.some((reading) => String(linesOf(reading).sort()) === String(wanted)),
      `${label}: ${wanted}`,
    );
    assert.equal(
      score.reading.fuLines.reduce((sum, { fu }) => sum + fu, 0),
      score.reading.unroundedFu,
      label,
    );
    for (const { key } of score.yaku) met.add(key);
  }
  assert.deepEqual(
    [...met].sort(),
    Object.values(KEYS)
      .filter((key) => key !== "renhou")
      .sort(),
  );
  assert.equal(met.size, 45);
});

test("kans in riichi agree with majiang-core under both rules", () => {
  const verdicts = new Set();
  for (const { ours } of wins.slice(0, 3000)) {
    const { tiles, calls } = haisai.parse(ours[0].hand.replaceAll("0", "5"));
    const waiting = tiles.slice(0, -1);
    const held = (tile) => waiting.filter((each) => each === tile).length;
    // majiang-core waits on fifth copies, as it would after the kan of a winning tile.
    const waits = haisai.analyze(waiting.join("")).accepts.map(({ tile }) => tile);
    if (calls.length > 0 || waiting.some((tile) => held(tile) === 4)) continue;
    // It also takes nine gates for one more reading, which any kan would lose.
    if (held("1m") > 1 && held("9m") > 1 && waiting.every((tile) => tile.endsWith("m"))) continue;
    for (const tile of new Set(waiting.filter((each) => held(each) === 3 && !waits.includes(each)))) {
      const theirs = Majiang.Shoupai.fromString(`${[...waiting, tile].map(suitFirst).join("")}*`);
      for (const [riichiKan, level] of [
        ["shapes", 1],
        ["waits", 2],
      ]) {
        const position = { hand: waiting.join("") + tile, rules: { riichiKan } };
        const allowed = Majiang.Game.get_gang_mianzi(
          Majiang.rule({ リーチ後暗槓許可レベル: level }),
          theirs,
          null,
          70,
          0,
        );
        assert.deepEqual(haisai.riichiKans(position), allowed.length > 0 ? [tile] : [], JSON.stringify(position));
        verdicts.add(haisai.riichiKanRulings(position)[0].verdict);
      }
    }
  }
  assert.deepEqual([...verdicts].sort(), ["allowed", "changes-shape", "changes-waits"]);
});
