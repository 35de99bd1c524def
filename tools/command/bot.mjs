// An mjai bot. What it hears is a log in the making, so `readLog` reads each server's dialect and works out its rules.
import { InputError } from "haisai";
import { actionOf, isOffered } from "./mjai-actions.mjs";

/**
 * An event or an action, with the keys that the bot itself looks at.
 * @typedef {object} Message
 * @property {string} type
 * @property {number} [actor]
 * @property {number} [target]
 * @property {number} [id]
 * @property {string} [pai]
 * @property {string[]} [consumed]
 * @property {boolean} [tsumogiri]
 * @property {number[]} [scores]
 * @property {string} [reason]
 * @property {string} [message]
 * @property {boolean} [can_act]
 * @property {Message[]} [possible_actions]
 * @property {string[]} [cannot_dahai]
 */

const NONE = { type: "none" };
const JOIN = { type: "join", name: "Haisai", room: "default" };

/** The events that ask their actor for a move, those that ask the others, and the rest of a round's. */
const ASKS_ACTOR = ["tsumo", "chi", "pon", "reach"];
const ASKS_OTHERS = ["dahai", "kakan", "ankan", "nukidora", "kita"];
const TELLS = ["daiminkan", "kan", "dora", "reach_accepted", "hora", "ryukyoku", "end_kyoku"];
const OF_ROUND = [...ASKS_ACTOR, ...ASKS_OTHERS, ...TELLS];

export class Bot {
  #haisai;
  #settings;
  /** @type {Message} */
  #header = { type: "start_game" };
  /** From a deal on. @type {Message[]} */
  #events = [];
  /** The last that the server has told. @type {number[] | undefined} */
  #scores;
  /** The round can't be followed, which has been said once. */
  #isLost = false;

  /**
   * @param {import("haisai").Haisai} haisai
   * @param {{ player: number | undefined, goal: string, complain(problem: string): void }} settings
   */
  constructor(haisai, settings) {
    this.#haisai = haisai;
    this.#settings = settings;
  }

  /** @param {Message[]} messages Those of one line. @returns {object} */
  answer(messages) {
    for (const message of messages) this.#hear(message);
    if (messages.at(-1)?.type === "hello") return JOIN;
    // An indicator may follow the draw that asks for a move.
    const last = messages.findLast(({ type }) => type !== "dora" && OF_ROUND.includes(type));
    if (!last || TELLS.includes(last.type) || last.can_act === false) return NONE;
    const player = this.#header.id ?? this.#settings.player;
    if (player !== undefined && ASKS_ACTOR.includes(last.type) !== (last.actor === player)) return NONE;
    try {
      return this.#choose(last, player) ?? this.#playSafe(last, player);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#lose(error.message);
      return this.#playSafe(last, player);
    }
  }

  /** @param {Message} message */
  #hear(message) {
    const { type } = message;
    if (type === "error") this.#settings.complain(`The server says: ${message.message ?? JSON.stringify(message)}`);
    if (type === "start_game") [this.#header, this.#events, this.#scores] = [message, [], undefined];
    if (type === "start_kyoku") this.#beginRound(message);
    if (OF_ROUND.includes(type)) this.#events.push(message);
    this.#scores = message.scores ?? this.#scores;
  }

  /** Earlier rounds show the rules, and the scores if a deal doesn't. They go if they don't lead to this one. @param {Message} deal */
  #beginRound(deal) {
    this.#isLost = false;
    this.#events.push(deal);
    try {
      if (isWhole(this.#read())) return;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
    this.#events = [{ scores: this.#scores, ...deal }];
  }

  #read() {
    const heard = [this.#header, ...this.#events].map(({ possible_actions, ...event }) => JSON.stringify(event));
    return this.#haisai.readLog(heard.join("\n"));
  }

  /** The adviser's first move that the server allows. @param {Message} last @param {number | undefined} known */
  #choose(last, known) {
    const log = this.#read();
    const { events, source } = log;
    const player = known ?? events.find((event) => event.type === "start_game")?.id;
    if (player === undefined) return this.#lose("start_game has no id. Give the bot's seat with --player.");
    if (!isWhole(log)) return this.#lose(source.fault ? new InputError(source.fault).message : "An event is damaged.");
    this.#header.id = player;
    const position = this.#haisai.positionAt(log, player);
    if (this.#haisai.moves(position).length === 0) return NONE;
    const actions = this.#haisai
      .advise(position, { goal: this.#haisai.readGoal(this.#settings.goal, log.rules) })
      .map(({ move }) => actionOf(move, player, last, events));
    return actions.find((action) => isOffered(action, last));
  }

  /** @param {string} cause @returns {undefined} */
  #lose(cause) {
    if (!this.#isLost) this.#settings.complain(`${cause} For the rest of this round the bot discards what it draws.`);
    this.#isLost = true;
  }

  /** What is legal in any hand. @param {Message} last @param {number | undefined} player */
  #playSafe(last, player) {
    const win = Array.isArray(last.possible_actions) && last.possible_actions.find((action) => action?.type === "hora");
    const hasDrawn = last.type === "tsumo" && last.actor === player;
    return win || (hasDrawn ? { type: "dahai", actor: player, pai: last.pai, tsumogiri: true } : NONE);
  }
}

/** Whether it has every event that was heard. @param {import("haisai").Log} log */
const isWhole = ({ source }) => source.stop === undefined || source.stop === "unfinished";
