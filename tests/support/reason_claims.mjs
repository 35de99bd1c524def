// What each reason claims, checked against the position and the rows, and by other functions where one knows.
import assert from "node:assert/strict";
import { lastRound } from "../api/own-games.mjs";

const kindOf = (tile) => tile.replace("0", "5");
const holds = (tiles, tile) => tiles.map(kindOf).includes(kindOf(tile));
const isType = (row, ...types) => types.includes(row.move.type);
const chanceOf = (row, yaku) => row.yaku.find((each) => each.yaku === yaku)?.chance ?? 0;
const opponentAt = (position, seat) => position.opponents.find((each) => each.seat === seat);
const isInRiichi = (position, seat) => opponentAt(position, seat).riichi !== undefined;

function checkReading({ seat, riichi, label, tiles, out }, tile, { haisai, position }) {
  const tilesOf = (text = "") => (Array.isArray(text) ? text : haisai.parse(text).tiles);
  const { river, passed } = opponentAt(position, seat);
  const cleared = [...tilesOf(river), ...tilesOf(passed)];
  const away = (other) => (other[1] === tile[1] ? Math.abs(kindOf(other)[0] - kindOf(tile)[0]) : 9);
  assert.equal(riichi, isInRiichi(position, seat));
  assert.equal(label === "genbutsu", holds(tilesOf(river), tile));
  if (label === "passed") assert.ok(holds(cleared, tile));
  if (label === "suji") assert.ok(tiles.length > 0 && tiles.every((each) => away(each) === 3 && holds(cleared, each)));
  if (label === "noSuji") assert.ok(!cleared.some((each) => away(each) === 3));
  if (label === "noChance" || label === "oneChance")
    assert.ok(tiles.length > 0 && tiles.every((each) => away(each) <= 2));
  if (label === "liveHonour") assert.ok(tile[1] === "z" && out === 0);
  if (label === "seenHonour") assert.ok(tile[1] === "z" && out > 0);
}

function checkRole({ role, block }, row, { haisai, position }) {
  const held = haisai.parse(haisai.toMpsz(position.hand)).tiles.map(kindOf);
  const tile = kindOf(row.discard);
  const isNear = (other) => other[1] === tile[1] && Math.abs(other[0] - tile[0]) <= (tile[1] === "z" ? 0 : 2);
  if (role === "idle") assert.equal(held.filter(isNear).length, 1);
  if (role === "only-pair") assert.deepEqual(block.map(kindOf), [tile, tile]);
  if (role === "block" || role === "sixth-block") assert.ok(holds(block, tile));
  assert.ok(block.every((each) => holds(held, each)));
}

const FAVOURS = {
  "deal-in-now": (better, worse) => better.dealInNow < worse.dealInNow,
  win: (better, worse) => better.win > worse.win,
  "win-points": (better, worse) => better.winPoints > worse.winPoints,
  "deal-in": (better, worse) => better.dealIn < worse.dealIn,
  "tenpai-at-draw": (better, worse) => better.tenpaiAtDraw > worse.tenpaiAtDraw,
  points: (better, worse) => better.points > worse.points,
  "final-points": (better, worse) => better.finalPoints > worse.finalPoints,
};

/** Each says whether its claim holds, or asserts its parts. */
const CLAIMS = {
  "only-move": (_, { rows }) => rows.length === 1,
  even: (_, { worse }) => worse.cost <= worse.margin,
  complete: (_, { haisai, position, rows }) =>
    haisai.analyze(position).shanten < 0 && !rows.some((row) => isType(row, "win")),
  wins: (_, { better }) => isType(better, "win"),
  aborts: (_, { better, worse }) => isType(better, "nine-terminals") || isType(worse, "nine-terminals"),
  north: (_, { better }) => isType(better, "north"),
  place({ place, enough, secured }, { haisai, position, better, worse }) {
    const gain = better.places[place - 1] - worse.places[place - 1];
    if (enough) {
      const needs = haisai.requirements(position).filter((each) => each.place === secured && each.by === "ron");
      assert.equal(enough, Math.max(...needs.map(({ points }) => points)));
    }
    return (
      (better.points < worse.points || isType(worse, "win")) && (place === better.places.length ? gain < 0 : gain > 0)
    );
  },
  safer(reason, table) {
    const { better, worse } = table;
    for (const side of ["better", "worse"]) if (reason[side]) checkReading(reason[side], table[side].discard, table);
    return better.dealInNow < worse.dealInNow && (!reason.isPastLimit || worse.dealInNow > worse.pushLimit);
  },
  pushes: ({ seat, riichi }, { position, better, worse }) =>
    riichi === isInRiichi(position, seat) &&
    better.dealInNow > worse.dealInNow &&
    better.dealInNow < better.pushLimit &&
    better.win > worse.win,
  shape(reason, table) {
    const { better, worse } = table;
    for (const side of ["better", "worse"]) checkRole(reason[side], table[side], table);
    assert.ok(reason.gained.every((tile) => better.accepts.includes(tile) && !worse.accepts.includes(tile)));
    const isWider = better.left > worse.left;
    const byMeasure = {
      shanten: better.shanten < worse.shanten,
      reshapes: better.shanten > worse.shanten && isWider,
      wait: better.shanten === 0 && worse.shanten === 0 && isWider,
      accepted: better.shanten === worse.shanten && isWider,
      "good-waits": better.goodLeft > worse.goodLeft,
      win: true,
    };
    return better.win > worse.win && byMeasure[reason.measure];
  },
  furiten: (_, { better, worse }) => worse.furiten && !better.furiten && better.win > worse.win,
  "no-yaku": (_, { better, worse }) => better.hasYaku && !worse.hasYaku,
  dora: (_, { better, worse }) => better.dora > worse.dora && better.winPoints > worse.winPoints,
  yaku: ({ yaku }, { better, worse }) =>
    chanceOf(better, yaku) > chanceOf(worse, yaku) && (better.winPoints > worse.winPoints || better.win > worse.win),
  "keeps-safe": (_, { better, worse }) => better.dealIn < worse.dealIn,
  "riichi-or-not"({ cause, seat, riichi }, { position, better, worse }) {
    assert.equal(isType(better, "riichi"), cause === "yaku" || cause === "value");
    assert.notEqual(isType(better, "riichi"), isType(worse, "riichi"));
    if (cause === "yaku") return worse.ron.silent === 0;
    if (cause === "value") return better.ron.inRiichi > worse.ron.silent;
    if (cause === "threat") return riichi === isInRiichi(position, seat) && better.dealIn < worse.dealIn;
    return cause === "free" || (better.ron.silent > 0 && better.win > worse.win);
  },
  "call-or-not"({ cause, givesUp }, { better, worse }) {
    const [call, pass] = isType(better, "pass") ? [worse, better] : [better, worse];
    assert.ok(givesUp.every((yaku) => chanceOf(pass, yaku) > 0 && chanceOf(call, yaku) === 0));
    return {
      "no-yaku": call === worse && !call.hasYaku,
      "no-nearer": call === worse && call.shanten >= pass.shanten,
      speed: call === better && call.win > pass.win,
      value: better.winPoints > worse.winPoints,
      safety: call === worse && call.dealIn > pass.dealIn,
      tenpai: call === better && call.tenpaiAtDraw > pass.tenpaiAtDraw,
    }[cause];
  },
  kan({ effect, seat }, { position, better, worse }) {
    if (effect === "gains") return isType(better, "kan") && better.winPoints > worse.winPoints;
    if (effect === "feeds-riichi") assert.ok(isInRiichi(position, seat));
    if (effect === "breaks-shape") assert.ok(worse.shanten > better.shanten || worse.left < better.left);
    return isType(worse, "kan");
  },
  differs: ({ figure }, { better, worse }) => FAVOURS[figure](better, worse),
};

function checkStance(row, table) {
  const { type, against, safe } = row.stance;
  for (const reading of against) checkReading(reading, row.discard, table);
  assert.ok(!safe || row.dealInNow < 0.005, "safe means against everyone");
  assert.ok(type === "push" || !isType(row, "riichi"));
  assert.ok(type !== "fold" || row.shanten > 0);
}

export function checkReasons(haisai, position, rows) {
  const [better] = rows;
  for (const row of rows) {
    const table = { haisai, position, rows, better, worse: row === better ? rows[1] : row };
    try {
      assert.ok(row.reasons.length > 0 && [row.win, row.dealIn, row.points, ...row.places].every(Number.isFinite));
      for (const reason of row.reasons) assert.ok(CLAIMS[reason.key](reason, table), reason.key);
      if (table.worse?.close) assert.ok(row.reasons.every(({ key }) => key === "even" || key === "complete"));
      if (row.stance) checkStance(row, table);
    } catch (cause) {
      throw new Error(JSON.stringify({ position, move: row.move, reasons: row.reasons }), { cause });
    }
  }
}

/** The adviser's decisions in games against itself, without end. Every fourth game is for three players. */
export function* selfPlay(haisai, firstSeed) {
  for (let seed = firstSeed; ; seed++) {
    const { rules } = haisai.rulePresets().find(({ key }) => key === (seed % 4 === 0 ? "tenhou-3" : "tenhou"));
    let events = [];
    for (let moves = []; events.at(-1)?.type !== "end_game"; ) {
      events = lastRound([...events, ...haisai.playOn({ seed, rules, events }, moves)]);
      moves = [];
      for (let player = 0; player < rules.players && !events.at(-1).type.startsWith("end_"); player++) {
        const position = haisai.positionAt({ events, rules }, player);
        const rows = haisai.advise(position);
        if (rows.length > 1) yield { position, rows };
        moves.push(rows[0]?.move ?? null);
      }
    }
  }
}
