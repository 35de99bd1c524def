// Writes a whole game of ours as Tenhou's XML, which the package only reads.
import { PLAYERS } from "./own-games.mjs";

const DRAW_TYPES = {
  nagashimangan: "nm",
  kyushukyuhai: "yao9",
  sufonrenta: "kaze4",
  suchareach: "reach4",
  sukaikan: "kan4",
  sanchaho: "ron3",
};

const kindOf = (pai) =>
  pai.length === 1 ? 27 + "ESWNPFC".indexOf(pai) : 9 * "mps".indexOf(pai[1]) + Number(pai[0]) - 1;
const ascending = (ids) => ids.toSorted((a, b) => a - b);
const element = (name, attributes = {}) =>
  `<${name}${Object.entries(attributes)
    .map(([key, value]) => (value === undefined ? "" : ` ${key}="${value}"`))
    .join("")}/>`;

function callCode(type, away, own, called) {
  const ids = ascending([...own, called]);
  const [kind, place] = [ids[0] >> 2, ids.indexOf(called)];
  if (type === "daiminkan") return (called << 8) | away;
  if (type === "chi") {
    const copies = ids.reduce((bits, id, i) => bits | ((id & 3) << (3 + 2 * i)), 0);
    return ((3 * (7 * Math.floor(kind / 9) + (kind % 9)) + place) << 10) | copies | 4 | away;
  }
  const unused = PLAYERS.find((copy) => !ids.includes(4 * kind + copy));
  return ((3 * kind + place) << 9) | (unused << 5) | 8 | away;
}

/** One round's elements. Each tile gets the first free one of its four numbers, of which a red five has the first. */
function roundElements(events, redFives, owari) {
  const names = new Map();
  const fresh = (pai) => {
    const first = 4 * kindOf(pai) + (redFives && /^5.$/.test(pai) ? 1 : 0);
    const id = PLAYERS.map((copy) => first + copy).find((each) => !names.has(each));
    names.set(id, pai);
    return id;
  };
  const [start] = events;
  const hands = start.tehais.map((hand) => hand.map(fresh));
  const take = (actor, pai) =>
    hands[actor].splice(
      hands[actor].findIndex((id) => names.get(id) === pai),
      1,
    )[0];
  const scores = PLAYERS.map((player) => (start.scores[player] ?? 0) / 100);
  const sc = (deltas) => PLAYERS.flatMap((player) => [scores[player], (deltas[player] ?? 0) / 100]);
  const pons = new Map();
  let [discard, ura] = [];
  const last = events.findLast(({ deltas }) => deltas);

  return events.map((event) => {
    const { type, actor: who, target, pai } = event;
    const ending = { sc: event.deltas && sc(event.deltas), owari: event === last ? owari : undefined };
    switch (type) {
      case "start_kyoku": {
        const index = 4 * "ESWN".indexOf(start.bakaze) + start.kyoku - 1;
        const seed = [index, start.honba, start.kyotaku, 2, 3, fresh(start.dora_marker)];
        const dealt = Object.fromEntries(PLAYERS.map((player) => [`hai${player}`, hands[player] ?? ""]));
        return element("INIT", { seed, ten: scores, oya: start.oya, ...dealt });
      }
      case "tsumo":
        hands[who].push(fresh(pai));
        return element("TUVW"[who] + hands[who].at(-1));
      case "dahai":
        discard = event.tsumogiri ? hands[who].pop() : take(who, pai);
        return element("DEFG"[who] + discard);
      case "chi":
      case "pon":
      case "daiminkan": {
        const m = callCode(
          type,
          (target - who + 4) % 4,
          event.consumed.map((each) => take(who, each)),
          discard,
        );
        if (type === "pon") pons.set(kindOf(pai), m);
        return element("N", { who, m });
      }
      case "kakan":
        take(who, pai);
        return element("N", { who, m: pons.get(kindOf(pai)) ^ 8 ^ 16 });
      case "ankan":
        return element("N", { who, m: event.consumed.map((each) => take(who, each))[0] << 8 });
      case "nukidora":
        return element("N", { who, m: (take(who, pai) << 8) | 0x20 });
      case "reach":
        return element("REACH", { who, step: 1 });
      case "reach_accepted":
        scores[who] -= 10;
        return element("REACH", { who, ten: scores, step: 2 });
      case "dora":
        return element("DORA", { hai: fresh(event.dora_marker) });
      case "hora":
        if (event.ura_markers.length > 0) ura ??= event.ura_markers.map(fresh);
        return element("AGARI", {
          doraHaiUra: event.ura_markers.length > 0 ? ura : undefined,
          who,
          fromWho: target,
          ...ending,
        });
      case "ryukyoku": {
        const shown = PLAYERS.filter((player) => event.tenpais?.[player]).map((player) => [
          `hai${player}`,
          hands[player],
        ]);
        return element("RYUUKYOKU", { type: DRAW_TYPES[event.reason], ...Object.fromEntries(shown), ...ending });
      }
      default:
        return "";
    }
  });
}

export function mjlogOf(haisai, game) {
  const { events, rules } = game;
  const { rounds, scores, standings } = haisai.replay(game);
  const redFives = rules.redFives !== false;
  const type =
    (scores.length === 3 ? 0x11 : 1) |
    (redFives ? 0 : 2) |
    (rules.openTanyao === false ? 4 : 0) |
    (rules.length === "east" ? 0 : 8);
  const names = Object.fromEntries(events[0].names.map((name, player) => [`n${player}`, encodeURIComponent(name)]));
  const owari = PLAYERS.flatMap((player) => [(scores[player] ?? 0) / 100, (standings[player]?.points ?? 0).toFixed(1)]);
  const body = rounds.flatMap(({ firstEvent }, i) =>
    roundElements(events.slice(firstEvent, rounds[i + 1]?.firstEvent), redFives, rounds[i + 1] ? undefined : owari),
  );
  return `<mjloggm ver="2.3">${element("GO", { type, lobby: 0 })}${element("UN", names)}<TAIKYOKU oya="0"/>${body.join("")}</mjloggm>`;
}
