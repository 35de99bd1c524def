import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { InputError } from "haisai";
import { haisai, refuses } from "./support.mjs";

const sum = (counts) => counts.reduce((a, b) => a + b, 0n);
const gcd = (a, b) => (b === 0n ? a : gcd(b, a % b));

test("an opposed roll throws both sides from one seed, and the higher result wins", () => {
  const [mine, theirs] = [{ dice: 4 }, { dice: 3, face: 2 }];
  const outcomes = Array.from({ length: 50 }, (_, seed) => {
    const made = haisai.utakazeOpposedRoll(mine, theirs, { seed });
    assert.deepEqual(made.mine, haisai.utakazeRoll(mine, { seed }));
    assert.equal(made.theirs.level, 2 * made.theirs.faces.filter((face) => face === 2).length);
    const lead = Math.sign(made.mine.level - made.theirs.level || made.mine.sets - made.theirs.sets);
    assert.equal(made.outcome, ["lose", "draw", "win"][lead + 1]);
    return made.outcome;
  });
  assert.equal(new Set(outcomes).size, 3);
});

test("counts are exact bigints, by level", () => {
  assert.deepEqual(haisai.utakazeCounts({ dice: 3 }), [120n, 0n, 90n, 6n]);
  assert.deepEqual(haisai.utakazeCounts({ dice: 3, noMatch: 1 }), [0n, 120n, 90n, 6n]);
  assert.deepEqual(haisai.utakazeCounts({ dice: 2, call: true }), [25n, 0n, 10n, 0n, 1n]);
  assert.equal(haisai.utakazeCounts({ dice: 15 })[4], 203378175000n);
  assert.equal(haisai.utakazeCounts({ dice: 100, call: true })[0], 5n ** 100n);
  assert.equal(sum(haisai.utakazeCounts({ dice: 100 })), 6n ** 100n);
});

test("a check gives both chances, the gap and the verdict", () => {
  const share = (count, numerator, denominator) => ({ count, chance: Number(count) / 7776, numerator, denominator });
  assert.deepEqual(haisai.utakazeOdds({ dice: 5, target: 3 }), {
    dice: 5,
    target: 3,
    rolls: 7776n,
    verdict: "normal",
    advised: "normal",
    gap: share(130n, 65n, 3888n),
    normal: share(1656n, 23n, 108n),
    call: share(1526n, 763n, 3888n),
  });
});

test("every cell of the whole table follows from the counts", () => {
  const table = haisai.utakazeTable({ dice: { from: 1, to: 100 } });
  assert.deepEqual([table.length, table[0].length], [100, 201]);
  for (const cells of table) {
    const [{ dice, rolls }] = cells;
    const counts = [false, true].map((call) => haisai.utakazeCounts({ dice, call }));
    assert.equal(rolls, 6n ** BigInt(dice));
    cells.forEach((cell, target) => {
      const [normal, call] = counts.map((levels) => sum(levels.slice(target)));
      const verdict = normal > call ? "normal" : call > normal ? "call" : normal ? "equal" : "impossible";
      assert.deepEqual(
        [cell.target, cell.normal.count, cell.call.count, cell.verdict],
        [target, normal, call, verdict],
      );
      for (const { count, chance, numerator, denominator } of [cell.normal, cell.call, cell.gap]) {
        assert.ok((chance === 0) === (count === 0n) && (chance === 1) === (count === rolls), `${dice}, ${target}`);
        assert.ok(Math.abs(chance - Number(count) / Number(rolls)) <= 1e-15 * chance, `${dice}, ${target}`);
        assert.equal(numerator * rolls, denominator * count);
        assert.equal(gcd(gcd(6n, numerator), denominator), 1n);
      }
    });
  }
});

test("a table can be a part of the whole, or count exact levels", () => {
  const part = haisai.utakazeTable({ dice: { from: 4, to: 6 }, target: { from: 3, to: 4 } });
  assert.deepEqual(part[2][1], haisai.utakazeOdds({ dice: 6, target: 4 }));
  const [levels] = haisai.utakazeTable({ dice: 2, exactly: true });
  assert.deepEqual(
    levels.map(({ call }) => call.count),
    haisai.utakazeCounts({ dice: 2, call: true }),
  );
});

test("the means name their crossovers", () => {
  const crossovers = (noMatch) =>
    haisai
      .utakazeMeans({ dice: 100, noMatch })
      .flatMap(({ dice, higher, crossover }) => (crossover ? [dice, higher] : []));
  assert.deepEqual(crossovers(0), [4, "normal", 12, "call"]);
  assert.deepEqual(crossovers(1), [12, "call"]);
});

test("opposed rolls", () => {
  assert.deepEqual(haisai.utakazeOpposed({ dice: 2 }, { dice: 2 }), { win: 180n, draw: 936n, lose: 180n });
  const oneDie = (noMatch) => haisai.utakazeOpposed({ dice: 1, call: true }, { dice: 1 }, { noMatch });
  assert.deepEqual(oneDie(0), { win: 6n, draw: 30n, lose: 0n });
  assert.deepEqual(oneDie(1), { win: 6n, draw: 0n, lose: 30n });

  const table = haisai.utakazeOpposedTable({ dice: { from: 1, to: 30 } }, { dice: { from: 1, to: 30 }, call: true });
  assert.deepEqual(table[29][6], haisai.utakazeOpposedOdds({ dice: 30 }, { dice: 7, call: true }));
  for (const { dice, theirDice, rolls, normal, call, verdict, safer } of table.flat()) {
    assert.equal(rolls, 6n ** BigInt(dice + theirDice));
    assert.equal(verdict === "call", call.win.count > normal.win.count);
    assert.equal(safer === "normal", verdict !== "normal" && normal.lose.count < call.lose.count);
  }
});

test("commands are read and written", () => {
  assert.deepEqual(haisai.utakazeParse("５ｕｋ ＠６ ＞＝ ３"), { dice: 5, opposed: false, face: 6, target: 3 });
  assert.deepEqual(haisai.utakazeParse("5ur"), { dice: 5, opposed: true });
  assert.equal(haisai.utakazeCommand(haisai.utakazeParse("5UK6>=3")), "5UK@6>=3");
  refuses(() => haisai.utakazeParse("5UK🎲"), { code: "syntax", field: "text", at: 3, params: { text: "🎲" } });
  refuses(() => haisai.utakazeParse("101UK"), { code: "out-of-range", reason: "dice-out-of-range" });
  refuses(() => haisai.utakazeParse("5".repeat(5000)), { code: "too-long" });
  for (const text of ["", "5UK@", "5UK>3", "5UK>=", "5UR>=3", "31UR", "5UK@7", "5UK>=201"]) {
    refuses(() => haisai.utakazeParse(text), { field: "text" });
  }
});

test("a seed gives one roll", () => {
  const roll = (seed) => haisai.utakazeRoll({ dice: 30, face: 6, target: 10 }, { seed });
  assert.deepEqual(roll(7), roll(7));
  assert.notDeepEqual(roll(7).faces, roll(8).faces);
  const { faces, ...result } = roll(7);
  const level = 2 * faces.filter((face) => face === 6).length;
  assert.deepEqual(result, { setFaces: [6], level, sets: 1, success: level >= 10 });
  assert.equal(haisai.utakazeRoll({ dice: 3, opposed: true }, { seed: 1 }).success, null);
});

test("numbers out of range and wrong types are refused by name", () => {
  const outOfRange = (field) => ({ code: "out-of-range", field });
  for (const dice of [0, 101, 2.5, NaN, 2 ** 32 + 5]) refuses(() => haisai.utakazeCounts({ dice }), outOfRange("dice"));
  refuses(() => haisai.utakazeCounts({ dice: 3, noMatch: 2 }), outOfRange("noMatch"));
  refuses(() => haisai.utakazeOdds({ dice: 3, target: 201 }), outOfRange("target"));
  refuses(() => haisai.utakazeTable({ dice: { from: 5, to: 4 } }), outOfRange("dice.to"));
  refuses(() => haisai.utakazeOpposed({ dice: 3 }, { dice: 31 }), outOfRange("theirs.dice"));
  refuses(() => haisai.utakazeRoll({ dice: 3 }, { seed: -1 }), outOfRange("seed"));
  refuses(() => haisai.utakazeCounts({ dice: "3" }), { code: "bad-argument", field: "dice" });
  refuses(() => haisai.utakazeTable({ dice: { from: 1, upTo: 4, to: 4 } }), { reason: "unknown-key" });
});

test("any arguments give a result or an InputError", () => {
  const value = fc.oneof(fc.integer({ min: -1, max: 32 }), fc.double(), fc.boolean(), fc.anything({ maxDepth: 1 }));
  const span = fc.oneof(value, fc.record({ from: value, to: value }));
  const keys = fc.constantFrom("target", "call", "noMatch", "exactly", "opposed", "face", "seed");
  const options = fc.tuple(span, fc.dictionary(keys, span, { maxKeys: 1 })).map(([dice, rest]) => ({ dice, ...rest }));
  const names = fc.constantFrom(...Object.keys(haisai).filter((name) => name.startsWith("utakaze")));
  const argument = fc.oneof({ arbitrary: options, weight: 5 }, fc.anything(), fc.string({ unit: "binary" }));
  fc.assert(
    fc.property(names, fc.array(argument, { maxLength: 3 }), (name, args) => {
      try {
        assert.notEqual(haisai[name](...args), undefined);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }),
    { seed: 4, numRuns: 5000 },
  );
  assert.deepEqual(haisai.utakazeCounts({ dice: 2 }), [30n, 0n, 6n]);
});

test("a refusal names the side of an opposed roll", () => {
  for (const dice of [2.5, "2"]) refuses(() => haisai.utakazeOpposed({ dice: 2 }, { dice }), { field: "theirs.dice" });
});
