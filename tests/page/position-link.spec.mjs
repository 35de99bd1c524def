// Any decision of any game is a link to the Hand view. The link's reader and writer need no browser.
import { isDeepStrictEqual } from "node:util";
import { haisai, loadCore } from "../../web/client/module.ts";
import { readingOf } from "../../web/hand/state/reading.ts";
import { positionParams, readPosition } from "../../web/state/position-link.ts";
import { expect, test } from "./fixtures.mjs";
import { expectAdvice, follow } from "./hand-support.mjs";

/** Every position with a choice in one round. Each player takes what it wishes for at once, so that rare fields come up. */
function* positionsOfRound(game) {
  const wishes = [
    ["north", "kan", "pon", "chi"],
    ["kan", "pon"],
    ["kan", "riichi"],
    ["win", "riichi"],
  ];
  for (let moves = [], turn = 0; ; turn++) {
    game.events.push(...haisai.playOn(game, moves));
    if (["end_kyoku", "end_game"].includes(game.events.at(-1).type)) return;
    const positions = [0, 1, 2, 3].slice(0, game.rules.players).map((player) => haisai.positionAt(game, player));
    moves = positions.map((position, player) => {
      const legal = haisai.moves(position);
      const wanted = wishes[player].flatMap((type) => legal.filter((move) => move.type === type));
      const widest = legal.length > 0 && !position.offer && haisai.analyze(position, { legalOnly: true }).leading[0];
      return wanted[0] ?? legal.find((move) => move.tile === widest) ?? legal.at(-1) ?? null;
    });
    yield* positions.filter((_, player) => moves[player] || player === turn % 4);
    // Between a riichi and its discard.
    const reach = game.events.findLastIndex(({ type }) => type === "reach");
    if (reach >= game.events.length - 4 && reach >= 0)
      yield haisai.positionAt({ ...game, events: game.events.slice(0, reach + 1) }, game.events[reach].actor);
  }
}

/** With the core's own spelling, and without the orders that mean nothing. */
function normal(position) {
  const { opponents = [], ...own } = haisai.edit(position, { type: "swap", seat: "E", other: "E" });
  const { tiles, drawn, calls } = haisai.inspect(position);
  const entered = opponents.filter((opponent) => Object.keys(opponent).length > 1);
  return { ...own, hand: { tiles, drawn, calls }, opponents: entered.toSorted((a, b) => a.seat.localeCompare(b.seat)) };
}

test("every position of played games comes back from its link, and gets the advice that the game got", async ({
  page,
}) => {
  await loadCore("hand", "game", "advice");
  const links = new Map();
  let count = 0;
  for (const [seed, { rules }] of haisai.rulePresets().entries()) {
    const game = { seed, rules: { ...rules, startingPoints: 25_000 + 1000 * (seed % 2) }, events: [] };
    const figures = rules.players === 3 ? haisai.safety : haisai.advise;
    for (let round = 0; round < 3; round++) {
      for (const position of positionsOfRound(game)) {
        const params = Object.fromEntries(Object.entries(positionParams(position)).filter(([, value]) => value));
        const damage = [];
        const read = readPosition(params, damage);
        if (damage.length > 0 || !isDeepStrictEqual(normal(read), normal(position)))
          expect({ damage, ...normal(read) }).toEqual({ damage: [], ...normal(position) });
        if (haisai.moves(position).length === 0) continue;
        // The view works out passed tiles and a turn of its own, neither of which may change a figure.
        const { position: settled, turn, misfit, warnings, question } = readingOf(params, {});
        const isSame = isDeepStrictEqual(normal(settled), normal(position));
        if (
          (turn.tilesLeft ?? position.tilesLeft) !== position.tilesLeft ||
          misfit ||
          warnings.length > 0 ||
          !isSame ||
          count++ % 20 === 0
        ) {
          expect({ params, misfit, warnings, rows: figures(question.position) }).toEqual({
            params,
            misfit: null,
            warnings: [],
            rows: figures(position),
          });
        }

        for (const key of Object.keys(params)) links.set(key, { params, position });
      }
    }
  }
  const rare = ["offer", "just-called", "replacement", "declaring", "ippatsu", "claims", "e-claims", "n-tsumogiri"];
  expect(
    [...rare, "number", "honba", "scores", "wall", "start", "norths", "e-norths"].filter((key) => !links.has(key)),
  ).toEqual([]);

  await page.goto("./");
  for (const key of rare.slice(0, 4)) {
    const { params, position } = links.get(key);
    await follow(page, `?${new URLSearchParams(params)}&back=1`);
    await expectAdvice(page, haisai.advise(position));
    const rivers = [position, ...position.opponents].flatMap(({ river }) => haisai.parse(river ?? "").tiles);
    await expect(page.locator(".opponents .river .tile")).toHaveCount(rivers.length);
    await expect(page.locator(`[data-fact="${key}"]`)).toBeVisible();
    await expect(page.locator(".alert, .notices .caution")).toHaveCount(0);
  }
});
