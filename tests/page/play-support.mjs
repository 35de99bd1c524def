import { expect } from "@playwright/test";
import { load } from "haisai";
import { putOnShelf, shelfOf } from "./storage-support.mjs";

export const haisai = await load();

const HONOURS = "ESWNPFC";
const pai = ([rank, suit]) => (suit === "z" ? HONOURS[rank - 1] : rank === "0" ? `5${suit}r` : rank + suit);
const pais = (text) => haisai.parse(text).tiles.map(pai);

/** A round dealt by hand, in which player 0 deals. Each method adds its events. */
export class Script {
  constructor(hands, { indicator = "4z", ...table } = {}) {
    const start = {
      bakaze: "E",
      kyoku: 1,
      honba: 0,
      kyotaku: 0,
      oya: 0,
      scores: [25000, 25000, 25000, 25000],
      ...table,
    };
    this.events = [
      { type: "start_game" },
      { type: "start_kyoku", ...start, dora_marker: pai(indicator), tehais: hands.map(pais) },
    ];
  }

  #add(...events) {
    this.events.push(...events);
    return this;
  }

  draw = (actor, tile) => this.#add({ type: "tsumo", actor, pai: pai(tile) });
  discard = (actor, tile, tsumogiri = false) => this.#add({ type: "dahai", actor, pai: pai(tile), tsumogiri });
  /** Draws the tile and throws it. */
  turn = (actor, tile) => this.draw(actor, tile).discard(actor, tile, true);
  riichi = (actor, tile) =>
    this.draw(actor, tile)
      .#add({ type: "reach", actor })
      .discard(actor, tile, true)
      .#add({ type: "reach_accepted", actor });
  pon = (actor, target, tile) =>
    this.#add({ type: "pon", actor, target, pai: pai(tile), consumed: [pai(tile), pai(tile)] });
}

/** The casual level takes every win, so a script's outcome doesn't hang on the adviser's weights. */
export function savedGame(events, { player = 0, rules = {}, ...rest } = {}) {
  const whole = { ...haisai.rulePresets()[0].rules, ...rules };
  haisai.replay({ events, rules: whole });
  const help = { hints: 0, coached: 0, takeBacks: 0 };
  const log = JSON.stringify(events);
  return {
    seed: 1,
    wall: haisai.wallVersion(),
    rules: whole,
    level: "casual",
    player,
    log,
    time: 1.8e12,
    help,
    ...rest,
  };
}

export const storedItem = async (page, id) => (await shelfOf(page, "games"))[id];
export const store = (page, id, item) => putOnShelf(page, "games", { [id]: item });

export async function storedGame(page, id) {
  const { value } = await storedItem(page, id);
  return { ...value, events: JSON.parse(value.log) };
}

let scripts = 0;

/** Stores the game and opens it, without a reload once the page is up. Returns its id. */
export async function openSaved(page, saved, { pace = "instant", base = "" } = {}) {
  if (page.url() === "about:blank") await page.goto(`${base}?view=play`);
  const id = `script${++scripts}`;
  await store(page, id, { version: 1, value: saved });
  await page.evaluate((query) => {
    history.pushState(null, "", query);
    dispatchEvent(new PopStateEvent("popstate"));
  }, `?view=play&game=${id}&pace=${pace}`);
  await page.locator("[data-move], #standings").first().waitFor();
  return id;
}

/** A round near its end with riichi and many calls on the table, at a call or a discard of player 0's. */
export function crowdedRound() {
  for (let seed = 0; ; seed++) {
    const events = haisai.playOn({ seed, events: [] }, []);
    while (events.at(-1).type !== "end_kyoku") {
      const positions = [0, 1, 2, 3].map((player) => haisai.positionAt({ events }, player));
      const legal = positions.map((position) => haisai.moves(position));
      const [own] = positions;
      const calls = own.opponents.flatMap(({ claims = [] }) => claims);
      const isCrowded = own.tilesLeft < 7 && calls.length >= 5 && own.dora.length > 2 && own.claims && own.sticks > 0;
      if (isCrowded && own.offer && legal[0].length > 2 && haisai.analyze(own).shanten === 0)
        return savedGame(events, { seed });
      const moves = legal.map((options, player) => {
        const isClosed = player === 2 || (player === 0 && own.claims);
        const wishes = isClosed ? ["riichi", "pass"] : ["kan", "pon", "chi", "pass"];
        const widest = () => haisai.analyze(positions[player], { legalOnly: true }).discards[0].tile;
        const wished = wishes.map((type) => options.find((move) => move.type === type)).find(Boolean);
        return wished ?? (options.length > 0 ? { type: "discard", tile: widest() } : null);
      });
      events.push(...haisai.playOn({ seed, events }, moves));
    }
  }
}

export const move = (page, type) => page.locator(`.prompt [data-move="${type}"], .round-end [data-move="${type}"]`);
export const handTile = (page, tile) => page.locator(`.own-hand button:has([data-tile="${tile}"])`).last();
export const ownRiver = (page) => page.locator('.board-seat[data-side="self"] .river .tile');

/** Every tile on the screen by its place, and the centre's text. */
export const tableState = (page) =>
  page.evaluate(() => ({
    tiles: [...document.querySelectorAll(".board-table .tile, .own-hand .tile")].map((tile) => tile.dataset.tile),
    centre: [...document.querySelectorAll(".board-centre, .plate")].map(({ textContent }) => textContent),
  }));

/**
 * Plays until the standings. `act(types, step)` makes one move, given the type of each control there is.
 * In the middle the page is reloaded, and must show the same table.
 */
export async function playToTheEnd(page, act, { reloadAt = 9 } = {}) {
  const asked = async () => {
    const found = await page.waitForFunction(() => {
      const types = [...document.querySelectorAll("[data-move]")].map(({ dataset }) => dataset.move);
      return document.querySelector("#standings") ? "over" : types.length > 0 && types;
    });
    return found.jsonValue();
  };
  let hasReloaded = false;
  for (let step = 0, types = await asked(); types !== "over"; step++, types = await asked()) {
    if (!hasReloaded && step >= reloadAt && types.includes("discard")) {
      const before = await tableState(page);
      await page.reload();
      types = await asked();
      expect(await tableState(page)).toEqual(before);
      hasReloaded = true;
    }
    const next = types.includes("next") && (await page.$('[data-move="next"]'));
    await act(types, step);
    // It stays until the next round is saved, or for good if the tap was taken for half of a double one.
    if (next) await next.waitForElementState("hidden", { timeout: 3000 }).catch(() => {});
  }
  expect(hasReloaded).toBe(reloadAt < Infinity);
}
