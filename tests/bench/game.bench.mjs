import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import Majiang from "@kobalab/majiang-core";
import { mjlogOf } from "../api/mjlog.mjs";
import { ownGame } from "../api/own-games.mjs";
import { bestSeconds, compare, duration, haisai, nativeProgram, yardstick } from "./harness.mjs";

const unit = yardstick();
const report = (what, seconds, aim) =>
  console.log(`${what}: ${duration(seconds)}; ${Math.round(seconds / unit)} yardsticks (aim under ${aim})`);

/** Of five hanchan the longest, and each of its rounds just before the end. */
const [game] = [1, 2, 3, 4, 5].map((seed) => ownGame(haisai, seed)).sort((a, b) => b.events.length - a.events.length);
const { rounds, scores } = haisai.replay(game);
console.log(`a hanchan of ${rounds.length} rounds and ${game.events.length} events; a yardstick is ${duration(unit)}`);

const xml = mjlogOf(haisai, game);
const files = {
  "Tenhou's XML": xml,
  "Tenhou's XML in gzip": gzipSync(xml),
  "tenhou.net/6": haisai.writeLog(game, "tenhou-json"),
  mjai: haisai.writeLog(game, "mjai"),
};
for (const [format, file] of Object.entries(files)) {
  const readAndReplay = () => assert.deepEqual(haisai.replay(haisai.readLog(file)).scores, scores);
  report(`readLog and replay, ${format}`, bestSeconds(readAndReplay, 40), 5000);
}

const lastTurns = rounds.map(({ firstEvent }, i) => {
  const events = game.events.slice(firstEvent, rounds[i + 1]?.firstEvent);
  return events.slice(0, events.findLastIndex(({ type }) => type === "tsumo") + 1);
});
const longest = lastTurns.toSorted((a, b) => b.length - a.length)[0];
const decide = () => assert.ok(haisai.moves(haisai.positionAt({ events: longest }, longest.at(-1).actor)).length > 0);
report(
  `positionAt and moves, at the last draw of its longest round (${longest.length} events)`,
  bestSeconds(decide, 2000),
  200,
);

/** Takes a win, and otherwise any legal move with equal chance, as the players of referee_native.cpp do. */
function randomPlayer(table, id) {
  function replies(game) {
    const seat = game.model.player_id.indexOf(id);
    const status = game._status;
    const calls = (key, list) => (list ?? []).map((call) => ({ [key]: call }));
    if (seat === game.model.lunban) {
      if (status === "fulou" && !game._gang) return calls("dapai", game.get_dapai());
      if (!status.endsWith("zimo")) return [];
      if (game.allow_hule()) return [{ hule: "-" }];
      const discards = game.get_dapai();
      const riichi = (game.allow_lizhi() || []).map((tile) => `${tile}*`);
      const abort = game.allow_pingju() ? [{ daopai: "-" }] : [];
      return [...calls("dapai", [...discards, ...riichi]), ...calls("gang", game.get_gang_mianzi()), ...abort];
    }
    const isAddedKan = status === "gang" && /[-=+]/.test(game._gang);
    if ((status === "dapai" || isAddedKan) && game.allow_hule(seat)) return [{ hule: "-" }];
    if (status !== "dapai") return [];
    const claims = [game.get_chi_mianzi(seat), game.get_peng_mianzi(seat), game.get_gang_mianzi(seat)];
    return [...claims.flatMap((list) => calls("fulou", list)), {}];
  }
  return {
    action(_, reply) {
      if (!reply) return;
      const all = table.game._status === "kaiju" ? [] : replies(table.game);
      reply(all[Math.floor(Math.random() * all.length)]);
    },
  };
}

function theirSecondsPerRound(games) {
  const start = process.cpuUsage();
  let played = 0;
  for (let i = 0; i < games; i++) {
    const table = {};
    table.game = new Majiang.Game(
      [0, 1, 2, 3].map((id) => randomPlayer(table, id)),
      null,
      Majiang.rule(),
    );
    played += table.game.do_sync()._paipu.log.length;
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6 / played;
}

const native = await nativeProgram("referee_native");
const ours = 1 / Math.max(...[1, 2, 3].map(() => Number(native(1000))));
const theirs = Math.min(...[1, 2, 3, 4].map(() => theirSecondsPerRound(10)));
compare("a round of random players, natively", ours, "majiang-core's Game", theirs, 100);
