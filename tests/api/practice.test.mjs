import assert from "node:assert/strict";
import { test } from "node:test";
import { haisai, refuses } from "./support.mjs";

const LEVELS = ["easy", "medium", "hard"];

function find(wish) {
  for (let step = 0; step < 200; step++) {
    const problem = haisai.findProblem({ ...wish, step });
    if (problem) return problem;
  }
  assert.fail(`no problem for ${JSON.stringify(wish)}`);
}

test("a problem that asks for a move has a clear answer, which the Hand view shares", () => {
  for (const drill of ["discard", "push-fold", "call"]) {
    for (const [seed, level] of LEVELS.entries()) {
      const problem = find({ drill, level, seed });
      const question = haisai.questionOf(problem);
      assert.equal(question.drill, drill);
      assert.deepEqual(question.moves, haisai.moves(problem.position));
      assert.equal(question.threats.length > 0, drill === "push-fold");
      const rows = haisai.advise(problem.position, { goal: "points" });
      const worst = haisai.gradeMove(problem, rows.at(-1).move);
      assert.deepEqual(worst, { right: false, rows, chosen: rows.length - 1 });
      assert.deepEqual(
        rows.slice(1).filter(({ cost, close }) => !close && cost < 100),
        [],
      );
      assert.ok(haisai.gradeMove(problem, haisai.advise(problem.position)[0].move).right);
    }
  }
});

test("riichi or not has a tenpai that may declare, and in the last round the most points are wrong", () => {
  for (const rules of ["tenhou", "tenhou-3"]) {
    const riichi = haisai.questionOf(find({ drill: "riichi", level: "easy", seed: 1, rules }));
    assert.ok(riichi.drill === "riichi" && riichi.moves.some(({ type }) => type === "riichi"));
    const problem = find({ drill: "last-round", level: "medium", seed: 1, rules });
    assert.notEqual(haisai.lastRound(problem.position), null);
    const [greedy] = haisai.advise(problem.position, { goal: problem.goal }).sort((a, b) => b.points - a.points);
    assert.equal(haisai.gradeMove(problem, greedy.move).right, false);
  }
});

test("waits come as 7, 10 and 13 tiles of one suit, and each mark is judged", () => {
  for (const [place, level] of LEVELS.entries()) {
    for (let seed = 0; seed < 20; seed++) {
      const problem = find({ drill: "waits", level, seed });
      assert.match(problem.position.hand, new RegExp(`^[1-9]{${7 + 3 * place}}[mps]$`));
      const waits = haisai.analyze(problem.position).accepts.map(({ tile }) => tile);
      assert.ok(waits.length >= 2);
      assert.deepEqual(haisai.gradeWaits(problem, waits), { right: true, found: waits, wrong: [], missed: [] });
    }
  }
  assert.deepEqual(haisai.gradeWaits({ position: "2345666p" }, ["1p", "3p", "0p"]), {
    right: false,
    found: ["1p", "5p"],
    wrong: ["3p"],
    missed: ["2p", "4p", "7p"],
  });
});

test("a win has six payments to choose from, with the scorer's in any place", () => {
  const places = new Set();
  for (let seed = 0; seed < 9; seed++) {
    const problem = find({ drill: "scoring", level: LEVELS[seed % 2], seed });
    const totals = haisai.questionOf(problem).payments.map(({ total }) => total);
    const { points } = haisai.score(problem.position, problem.win);
    assert.equal(new Set(totals).size, 6);
    assert.deepEqual(
      totals.filter((total) => haisai.gradePayment(problem, total).right),
      [points],
    );
    places.add(totals.indexOf(points));
  }
  assert.ok(places.size >= 3);
  const yakuman = { position: "111222333z55z44z4z", win: { by: "tsumo" } };
  assert.equal(haisai.questionOf(yakuman).payments.at(-1).total, haisai.score(yakuman.position, yakuman.win).points);
});

test("a day has one set, with a problem of each drill", () => {
  const wishes = haisai.dailySet(20_000);
  assert.deepEqual(
    wishes.map(({ drill }) => drill),
    ["discard", "push-fold", "call", "waits", "scoring"],
  );
  assert.deepEqual(wishes.map(({ level }) => level).sort(), ["easy", "easy", "hard", "medium", "medium"]);
  assert.notDeepEqual(wishes, haisai.dailySet(20_001));
  const first = find(wishes[0]);
  find(wishes[4]);
  assert.deepEqual(find(haisai.dailySet(20_000)[0]), first);
});

test("what is no problem asks nothing, and a bad answer is refused", () => {
  assert.equal(haisai.questionOf({ position: "147m258p369s1234z" }), null);
  assert.equal(haisai.questionOf({ position: "147m258p369s12345z", win: { by: "ron" } }), null);
  assert.equal(haisai.questionOf({ position: { hand: "147m258p369s1234z", offer: { tile: "7z", from: "W" } } }), null);
  const problem = { position: "13456789m56p3557s" };
  refuses(() => haisai.gradeMove(problem, { type: "discard", tile: "1z" }), { code: "illegal-move" });
  for (const type of ["discard", "riichi", "chi", "pon", "kan", "win", "nine-terminals", "pass"]) {
    refuses(() => haisai.gradeMove(problem, { type }), { code: "illegal-move", field: "move" });
    refuses(() => haisai.gradeMove({ position: "2345666p" }, { type }), { code: "tile-count" });
  }
  refuses(() => haisai.gradeWaits(problem, []), { code: "tile-count" });
  refuses(() => haisai.gradePayment(problem, 1000), { code: "contradiction" });
  refuses(() => haisai.findProblem({ drill: "waits", level: "easy", seed: -1 }), { code: "out-of-range" });
});
