// Moves as an mjai server wants them written.

/** @typedef {import("./bot.mjs").Message} Message */

/** "0p" is "5pr", and "1z" is "E". @param {import("haisai").Tile} tile */
function paiOf([rank, suit]) {
  if (suit === "z") return "ESWNPFC".charAt(Number(rank) - 1);
  return rank === "0" ? `5${suit}r` : `${rank}${suit}`;
}

/** @param {string[]} consumed @param {number} actor @param {Message} last @param {import("haisai").Event[]} events */
function kanAction(consumed, actor, last, events) {
  const [added = ""] = consumed;
  if (last.actor !== actor) return { type: "daiminkan", actor, target: last.actor, pai: last.pai, consumed };
  if (consumed.length > 1) return { type: "ankan", actor, consumed };
  const pons = events.flatMap((event) => (event.type === "pon" ? [[event.pai, ...event.consumed]] : []));
  // The last pon of this tile is the one of this round.
  const pon = pons.findLast(([pai]) => pai?.slice(0, 2) === added.slice(0, 2));
  return { type: "kakan", actor, pai: added, consumed: pon };
}

/**
 * @param {import("haisai").Move} move
 * @param {number} actor
 * @param {Message} last The event that asks for the move.
 * @param {import("haisai").Event[]} events The game so far.
 * @returns {Message}
 */
export function actionOf(move, actor, last, events) {
  switch (move.type) {
    case "discard": {
      const turn = events.findLast(({ type }) => type !== "reach" && type !== "dora");
      const pai = paiOf(move.tile);
      return { type: "dahai", actor, pai, tsumogiri: turn?.type === "tsumo" && turn.pai === pai };
    }
    case "riichi":
      return { type: "reach", actor };
    case "chi":
    case "pon":
      return { type: move.type, actor, target: last.actor, pai: last.pai, consumed: move.tiles.map(paiOf) };
    case "kan":
      return kanAction(move.tiles.map(paiOf), actor, last, events);
    case "win":
      return { type: "hora", actor, target: last.actor, pai: last.pai ?? last.consumed?.[0] };
    case "nine-terminals":
      return { type: "ryukyoku", actor, reason: "kyushukyuhai" };
    case "north":
      return { type: "nukidora", actor, pai: "N" };
    case "pass":
      return { type: "none" };
  }
}

/** @param {unknown} tiles */
const sorted = (tiles) => (Array.isArray(tiles) ? tiles.toSorted().join() : undefined);

/**
 * A server whose rules are stricter than the bot knows says so in the event that asks. Most leave discards out of
 * `possible_actions`, and some leave out an action's tiles.
 * @param {Message} action
 * @param {Message} last
 */
export function isOffered(action, { possible_actions: possible, cannot_dahai: banned }) {
  if (action.type === "dahai" && Array.isArray(banned) && banned.includes(action.pai ?? "")) return false;
  if (action.type === "none" || !Array.isArray(possible)) return true;
  const alike = possible.filter((each) => each?.type === action.type);
  if (action.type === "dahai") return alike.length === 0 || alike.some(({ pai }) => pai === action.pai);
  return alike.some(({ consumed }) => !action.consumed || !consumed || sorted(consumed) === sorted(action.consumed));
}
