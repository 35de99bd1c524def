import assert from "node:assert/strict";
import { test } from "node:test";
import { lastRound, ownGame, PLAYERS, seenBy } from "./own-games.mjs";
import { haisai, refuses } from "./support.mjs";

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const dealt = haisai.playOn({ seed: 1, events: [] }, []);

test("moves: a claim comes with a pass, and a red five makes a move of its own", () => {
  const moves = haisai.moves({ hand: "123m055p789s1122z", offer: { tile: "5p", from: "W" } });
  assert.deepEqual(
    moves
      .filter(({ type }) => type === "pon")
      .map(({ tiles }) => tiles.join(""))
      .sort(),
    ["0p5p", "5p5p"],
  );
  assert.deepEqual(moves.at(-1), { type: "pass" });
  assert.deepEqual(haisai.moves({ hand: "123m456p789s1122z", offer: { tile: "9m", from: "W" } }), []);
  assert.deepEqual(haisai.moves("123m456p789s1122z"), []);
  assert.deepEqual(haisai.moves("123m456p789s11222z")[0], { type: "win" });
  refuses(() => haisai.moves("11m"), { reason: "short-hand" });
});

test("playOn starts a game from the same wall as the native build", () => {
  assert.deepEqual(
    dealt.map(({ type }) => type),
    ["start_game", "start_kyoku", "tsumo"],
  );
  assert.equal(haisai.wallVersion(), "xoshiro256pp-1");
  assert.equal(dealt[1].tehais[0].join(" "), "1m 8m 9m 9m 4p 5p 7p 8p 9p 3s 5s 6s W");
});

test("a whole game keeps its points, and each position is all that its player knows", () => {
  let positions = 0;
  const rules = { length: "east" };
  const game = ownGame(haisai, 3, rules, (position, events, player) => {
    if (++positions % 7 !== 0) return;
    assert.deepEqual(haisai.positionAt({ events: seenBy(events, player), rules }, player), position);
    assert.deepEqual(JSON.parse(JSON.stringify(position)), position);
    assert.equal(haisai.inspect(position).tilesLeft, position.tilesLeft);
  });
  assert.ok(positions > 500);

  const { rounds, scores, standings, differences } = haisai.replay(game);
  assert.deepEqual(differences, []);
  assert.equal(sum(scores), 100_000);
  assert.deepEqual(standings.map(({ place }) => place).sort(), [1, 2, 3, 4]);
  assert.ok(Math.abs(sum(standings.map(({ points }) => points))) < 1e-9);
  for (const round of rounds) {
    assert.equal(sum(round.scores) + 1000 * round.sticks, 100_000);
    assert.equal(game.events[round.firstEvent].type, "start_kyoku");
  }
  const { score, deltas, player } = rounds.flatMap(({ wins }) => wins)[0];
  assert.ok(score.yaku.length > 0 && deltas[player] >= score.points && score.hand.includes(score.tile[0]));
});

test("where a log's result differs, it stands and is listed", () => {
  const events = lastRound(ownGame(haisai, 4, { length: "east" }).events).slice(0, -1);
  const place = events.findIndex(({ deltas }) => deltas);
  const logged = [300, -100, -100, -100];
  const { rounds, differences } = haisai.replay({ events: events.with(place, { ...events[place], deltas: logged }) });
  assert.deepEqual(rounds[0].deltas, logged);
  assert.deepEqual(differences, [
    { subject: "deltas", event: place, round: 0, logged, workedOut: events[place].deltas },
  ]);
});

test("a game may have a preset's key, its seed, and other programs' keys in its events", () => {
  const events = dealt.map((event) => ({ ...event, meta: { q_values: [1] } }));
  assert.equal(haisai.positionAt({ events, rules: "m-league", seed: 1 }, 0).rules.bust, false);
  assert.equal(haisai.playOn({ seed: 1, events: [], rules: "wrc" }, [])[1].scores[0], 30_000);
  assert.equal(haisai.replay({ events }).standings, null);
  refuses(() => haisai.replay({ events, rule: "wrc" }), { reason: "unknown-key", field: "rule" });
});

test("an illegal move or event is refused with its cause and place", () => {
  const game = { seed: 1, events: dealt };
  const discard = haisai.moves(haisai.positionAt(game, 0))[0];
  const code = "illegal-move";
  refuses(() => haisai.playOn(game, [{ type: "win" }]), { code, reason: "win-not-complete", field: "moves[0]" });
  refuses(
    () =>
      haisai.playOn(
        game,
        PLAYERS.map(() => null),
      ),
    { code, reason: "move-is-missing", field: "moves[0]" },
  );
  refuses(() => haisai.playOn(game, [discard, discard]), { code, field: "moves[1]" });
  refuses(() => haisai.playOn(game, [{ type: "discard" }]), { code, field: "moves[0]" });
  const outOfTurn = { events: [...dealt, { type: "tsumo", actor: 2, pai: "?" }] };
  refuses(() => haisai.replay(outOfTurn), { code, reason: "out-of-turn", field: "events[3]" });
  refuses(() => haisai.positionAt(outOfTurn, 0), { code, field: "events[3]" });
  refuses(() => haisai.writeLog(outOfTurn, "mjai"), { code, field: "events[3]" });
});

test("a bad argument is named", () => {
  refuses(() => haisai.positionAt({ events: dealt }, 4), { code: "out-of-range", field: "player" });
  refuses(() => haisai.positionAt({ events: seenBy(dealt, 0) }, 1), { reason: "hand-is-hidden" });
  refuses(() => haisai.positionAt({ events: [] }, 0), { reason: "no-round-dealt" });
  refuses(() => haisai.playOn({ events: [] }, []), { reason: "missing-key", field: "seed" });
  refuses(() => haisai.replay({ events: [{ type: "tsumo", actor: 0, pai: "1z" }] }), { field: "events[0].pai" });
  refuses(() => haisai.replay({ events: [{ type: "kita" }] }), { field: "events[0].type" });
  refuses(() => haisai.writeLog({ events: dealt }, "xml"), { reason: "no-such-choice", field: "format" });
});
