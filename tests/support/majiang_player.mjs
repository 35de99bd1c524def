// @kobalab/majiang-ai at Haisai's table: it is told each event in its own terms, and its replies become moves.
import Ai from "@kobalab/majiang-ai";
import Majiang from "@kobalab/majiang-core";

const HONOURS = "ESWNPFC";
/** From mjai's "5mr" to its "m0". */
const theirTile = (pai) =>
  pai.length === 1 ? `z${HONOURS.indexOf(pai) + 1}` : pai[1] + (pai.endsWith("r") ? "0" : pai[0]);

/** Its text for a call, such as "m1-23" or "z555=". The mark follows the tile that was taken. */
function theirCall({ type, actor, target, pai, consumed }) {
  const rank = (each) => theirTile(each)[1];
  const own = consumed.map(rank).sort().reverse();
  const suit = theirTile(consumed[0])[0];
  if (type === "ankan") return suit + own.join("");
  const taken = rank(pai) + " +=-"[(target - actor + 4) % 4];
  const ranks = [...own, taken];
  if (type === "chi") ranks.sort((one, other) => (Number(one[0]) || 5) - (Number(other[0]) || 5));
  return suit + ranks.join("");
}

/** The tiles that its call takes out of the hand, in Haisai's notation and in the order of a move's. */
function ownTiles(call) {
  const added = call.match(/^.\d{3}[-+=](\d)$/)?.[1];
  const ranks = added ?? call.slice(1).replace(/\d[-+=]/, "");
  return [...ranks].sort((one, other) => (Number(one) || 4.5) - (Number(other) || 4.5)).map((rank) => rank + call[0]);
}

export class MajiangPlayer {
  #ai = new Ai();
  #player;
  #dealer = 0;
  #declares = false;
  #awaitsReplacement = false;
  /** The text of each pon, by its tile, for the kan that may be added to it. */
  #pons = new Map();
  #reply = {};

  constructor(player) {
    this.#player = player;
    this.#tell({ kaiju: { id: player, rule: Majiang.rule({ ダブル役満あり: false }), player: [], qijia: 0 } });
  }

  #tell(message) {
    this.#ai.action(message, (reply) => {
      this.#reply = reply ?? {};
    });
  }

  #deal({ bakaze, kyoku, honba, kyotaku, oya, scores, dora_marker, tehais }) {
    this.#dealer = oya;
    this.#awaitsReplacement = false;
    const players = [0, 1, 2, 3].map((seat) => (oya + seat) % 4);
    this.#tell({
      qipai: {
        zhuangfeng: HONOURS.indexOf(bakaze),
        jushu: kyoku - 1,
        changbang: honba,
        lizhibang: kyotaku,
        defen: players.map((player) => scores[player]),
        baopai: theirTile(dora_marker),
        shoupai: players.map((player) => (player === this.#player ? tehais[player].map(theirTile).join("") : "")),
      },
    });
  }

  see(event) {
    const { type, actor, pai } = event;
    const l = (actor - this.#dealer + 4) % 4;
    const kind = pai && theirTile(pai).replace("0", "5");
    if (type === "start_kyoku") this.#deal(event);
    if (type === "dora") this.#tell({ kaigang: { baopai: theirTile(event.dora_marker) } });
    if (type === "reach") this.#declares = true;
    if (type === "tsumo") {
      const drawn = { l, p: actor === this.#player ? theirTile(pai) : "" };
      this.#tell(this.#awaitsReplacement ? { gangzimo: drawn } : { zimo: drawn });
      this.#awaitsReplacement = false;
    }
    if (type === "dahai") {
      this.#tell({ dapai: { l, p: theirTile(pai) + (event.tsumogiri ? "_" : "") + (this.#declares ? "*" : "") } });
      this.#declares = false;
    }
    if (type === "pon") this.#pons.set(kind, theirCall(event));
    if (["chi", "pon", "daiminkan"].includes(type)) this.#tell({ fulou: { l, m: theirCall(event) } });
    if (type === "ankan") this.#tell({ gang: { l, m: theirCall(event) } });
    if (type === "kakan") this.#tell({ gang: { l, m: this.#pons.get(kind) + theirTile(pai)[1] } });
    if (type.endsWith("kan")) this.#awaitsReplacement = true;
  }

  /** Its answer to the last event, as one of the legal `moves`. */
  choose(moves) {
    const { hule, daopai, dapai, fulou, gang } = this.#reply;
    const call = fulou ?? gang;
    const isWanted = ({ type, tile, tiles }) => {
      if (hule) return type === "win";
      if (dapai) return type === (dapai.endsWith("*") ? "riichi" : "discard") && tile === dapai[1] + dapai[0];
      if (call) return tiles?.join() === ownTiles(call).join();
      return type === "pass" || (daopai && type === "nine-terminals");
    };
    const move = moves.length === 1 ? moves[0] : moves.find(isWanted);
    if (!move) throw new Error(`majiang-ai's ${JSON.stringify(this.#reply)} is not among ${JSON.stringify(moves)}`);
    return move;
  }
}
