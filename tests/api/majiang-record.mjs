// Writes a whole game of ours as Majiang's record, which the package only reads.
import { PLAYERS } from "./own-games.mjs";

const tileOf = (pai) => (pai.length === 1 ? `z${"ESWNPFC".indexOf(pai) + 1}` : pai[1] + (pai[2] ? 0 : pai[0]));
const ranksOf = (tiles) => tiles.map((pai) => tileOf(pai)[1]).join("");

/** `qijia` is the place among its players of whoever deals first. */
export function majiangOf(haisai, game, qijia) {
  const log = [];
  let [dealer, declares] = [0, false];
  const seat = (player) => (player - dealer + 4) % 4;
  const bySeat = (list) => PLAYERS.map((l) => list[(dealer + l) % 4]);
  const asJoined = (list) => PLAYERS.map((id) => list[(id - qijia + 4) % 4]);

  function entryOf({ type, actor, target, pai, consumed, ...event }) {
    const l = seat(actor);
    const meld = consumed && tileOf(consumed[0])[0] + ranksOf(consumed);
    switch (type) {
      case "start_kyoku": {
        const { bakaze, honba: changbang, kyotaku: lizhibang } = event;
        const shoupai = bySeat(event.tehais).map((hand) => hand.map(tileOf).join(""));
        const table = { zhuangfeng: "ESWN".indexOf(bakaze), jushu: dealer, changbang, lizhibang };
        return { qipai: { ...table, defen: bySeat(event.scores), baopai: tileOf(event.dora_marker), shoupai } };
      }
      case "tsumo":
        return { zimo: { l, p: tileOf(pai) } };
      case "dahai":
        return { dapai: { l, p: tileOf(pai) + (event.tsumogiri ? "_" : "") + (declares ? "*" : "") } };
      case "chi":
      case "pon":
      case "daiminkan":
        return { fulou: { l, m: meld + ranksOf([pai]) + " +=-"[(target - actor + 4) % 4] } };
      case "kakan":
        return { gang: { l, m: `${meld}=${ranksOf([pai])}` } };
      case "ankan":
        return { gang: { l, m: meld } };
      case "dora":
        return { kaigang: { baopai: tileOf(event.dora_marker) } };
      case "hora": {
        const baojia = actor === target ? null : seat(target);
        return { hule: { l, baojia, fubaopai: event.ura_markers.map(tileOf), fenpei: bySeat(event.deltas) } };
      }
      case "ryukyoku": {
        const shoupai = bySeat(event.tenpais ?? []).map((shows) => (shows ? "m1" : ""));
        return { pingju: { name: event.tenpais ? "荒牌平局" : "九種九牌", shoupai, fenpei: bySeat(event.deltas) } };
      }
      default:
        return undefined;
    }
  }

  for (const event of game.events) {
    if (event.type === "start_kyoku") {
      dealer = event.oya;
      log.push([]);
    }
    const entry = entryOf(event);
    if (entry) log.at(-1).push(entry);
    declares = event.type === "reach";
  }
  const { scores, standings } = haisai.replay(game);
  const point = asJoined(standings).map(({ points }) => points.toFixed(1));
  return { title: "", player: asJoined(game.events[0].names), qijia, log, defen: asJoined(scores), point };
}
