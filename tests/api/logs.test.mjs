// Logs as files: saved in every way, cut short, damaged, or no logs at all.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { InputError } from "haisai";
import { mjlogOf } from "./mjlog.mjs";
import { ownGame, turnsOf } from "./own-games.mjs";
import { haisai, refuses } from "./support.mjs";

const game = ownGame(haisai, 2, { length: "east" });
const { rounds } = haisai.replay(game);
const files = {
  "tenhou-xml": mjlogOf(haisai, game),
  "tenhou-json": haisai.writeLog(game, "tenhou-json"),
  mjai: haisai.writeLog(game, "mjai"),
};
const pretty = (json) => JSON.stringify(JSON.parse(json), null, 2);
const indented = {
  "tenhou-xml": `<?xml version="1.0" encoding="UTF-8"?>\n${files["tenhou-xml"].replaceAll("><", ">\n\t<")}\n`,
  "tenhou-json": pretty(files["tenhou-json"]),
  mjai: files.mjai.trim().split("\n").map(pretty).join("\n\n"),
};
/** Of the third round: something that starts it, and a way to make one of its tiles unreadable. */
const third = {
  "tenhou-xml": [[...files["tenhou-xml"].matchAll(/<INIT/g)][2].index, (rest) => rest.replace(/<T\d+/, "<T999")],
  "tenhou-json": [
    files["tenhou-json"].indexOf(JSON.stringify(JSON.parse(files["tenhou-json"]).log[2])),
    (rest) => rest.replace(",60,", ",99,"),
  ],
  mjai: [[...files.mjai.matchAll(/{"type":"start_kyoku"/g)][2].index, (rest) => rest.replace('"pai":"', '"pai":"x')],
};
const firstRounds = (count) => turnsOf({ events: game.events.slice(0, rounds[count].firstEvent) });

for (const [format, text] of Object.entries(files)) {
  const log = haisai.readLog(text);
  const [start, spoil] = third[format];

  test(`${format} gives the game, with its names, rules and results`, () => {
    assert.deepEqual(log.source, format === "tenhou-xml" ? { format, site: "tenhou", room: "ippan" } : { format });
    assert.deepEqual(turnsOf(log), turnsOf(game));
    assert.deepEqual(log.events[0].names, game.events[0].names);
    assert.equal(log.rules.length, "east");
    assert.deepEqual(haisai.replay(log), haisai.replay(game));
  });

  test(`${format} is the same however it is saved`, () => {
    const lines = indented[format];
    for (const saved of [
      `\uFEFF${text}`,
      `\n  ${text}\n\n`,
      lines,
      lines.replaceAll("\n", "\r\n"),
      lines.replaceAll("\n", "\r"),
      `My game\n\`\`\`\n${text}\n\`\`\``,
    ]) {
      assert.deepEqual(haisai.readLog(saved), log);
      assert.deepEqual(haisai.readLog(Buffer.from(saved)), log);
      assert.deepEqual(haisai.readLog(gzipSync(saved)), log);
      const utf16 = Buffer.from(`\uFEFF${saved}`, "utf16le");
      for (const bytes of [utf16, Buffer.from(utf16).swap16(), gzipSync(utf16)])
        assert.deepEqual(haisai.readLog(bytes), log);
    }
    assert.deepEqual(haisai.readLog(Buffer.from(`${text}\0`)), log);
  });

  test(`${format} that breaks off opens as far as it goes, packed or not`, () => {
    const packed = gzipSync(text);
    for (const cut of [text.slice(0, start + 60), packed.subarray(0, packed.length * 0.8)]) {
      const read = haisai.readLog(cut);
      assert.match(read.source.stop, /^(cut-short|unfinished)$/);
      assert.ok(turnsOf(read).length >= firstRounds(2).length);
      assert.deepEqual(turnsOf(read), turnsOf(game).slice(0, turnsOf(read).length));
      assert.equal(haisai.replay(read).standings, null);
    }
    refuses(() => haisai.readLog(text.slice(0, 30)), { code: "syntax", reason: "log-has-no-round" });
  });

  test(`${format} that is damaged in its third round gives the first two`, () => {
    const junk = (rest) => `${rest.slice(0, 400)}<\u0000"<${rest.slice(400)}`;
    for (const damage of [spoil, junk]) {
      const read = haisai.readLog(text.slice(0, start) + damage(text.slice(start)));
      assert.equal(read.source.stop, "damaged");
      assert.deepEqual(turnsOf(read), firstRounds(2));
      assert.equal(read.events.at(-1).type, "end_kyoku");
    }
    refuses(() => haisai.readLog(spoil(text)), { code: "syntax", reason: "log-is-damaged" });
  });

  test(`${format} with any edit is refused, or gives a game that replays and can be written`, () => {
    const edit = fc.tuple(
      fc.nat(text.length),
      fc.nat(3),
      fc.string({ unit: fc.constantFrom(...'0123456789,"<>[]{}-mpkarT'), maxLength: 3 }),
    );
    const property = fc.property(edit, ([place, length, put]) => {
      let read;
      try {
        read = haisai.readLog(text.slice(0, place) + put + text.slice(place + length));
      } catch (error) {
        return error instanceof InputError;
      }
      return haisai.replay(read).rounds.length > 0 && haisai.writeLog(read, "tenhou-json").length > 0;
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });
}

test("a later round that breaks the rules is left out, with the cause; a first one is refused", () => {
  const lines = files.mjai.split("\n");
  const place = rounds[2].firstEvent + 3;
  const { source, events } = haisai.readLog(lines.toSpliced(place, 1).join("\n"));
  assert.deepEqual(
    [source.stop, source.fault.code, source.fault.field],
    ["damaged", "illegal-move", `events[${place}]`],
  );
  assert.deepEqual(turnsOf({ events }), firstRounds(2));
  assert.throws(() => haisai.readLog(lines.toSpliced(6, 1).join("\n")), {
    code: "illegal-move",
    reason: "log-breaks-rules",
    field: "events[6]",
    params: { discards: 2, cause: "out-of-turn" },
    message: /damaged.*first round.*after discard 2.*Download/,
  });
  assert.throws(() => haisai.readLog(lines.with(8, "oops").join("\n")), {
    reason: "log-is-damaged-after",
    params: { discards: 3 },
  });
});

test("of two games in one file, the first is read and the second is told of", () => {
  const other = ownGame(haisai, 5, { length: "east" });
  const seconds = {
    "tenhou-xml": mjlogOf(haisai, other),
    "tenhou-json": haisai.writeLog(other, "tenhou-json"),
    mjai: haisai.writeLog(other, "mjai"),
  };
  for (const [format, second] of Object.entries(seconds)) {
    const log = haisai.readLog(`${files[format]}\n${second}`);
    assert.deepEqual([log.source.stop, turnsOf(log)], ["another-game", turnsOf(game)]);
    assert.equal(log.events.at(-1).type, "end_game");
  }
});

test("what people take for a log is refused as what it is", () => {
  const tenhouId = "2031010100gm-00a9-0000-0123abcd";
  const soulId = "310101-01234567-89ab-cdef-0123-456789abcdef";
  const causes = {
    "log-is-empty": ["", "\uFEFF \r\n", new Uint8Array(), gzipSync("")],
    "not-a-log": ["123m456p", "{}", '{"a":1}', "[1,2]", "<svg/>", new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0, 1])],
    "log-is-tenhou-link": [
      tenhouId,
      `https://tenhou.net/0/?log=${tenhouId}&tw=2`,
      `見て！ http://tenhou.net/6/?log=${tenhouId}`,
    ],
    "log-is-mahjong-soul-link": [soulId, `雀魂牌譜: https://game.mahjongsoul.com/?paipu=${soulId}_a1`],
    "log-is-other-link": ["https://example.com/game/1", "tenhou.net/6/"],
    "log-is-web-page": [
      "<!DOCTYPE html>\n<title>天鳳</title>",
      `<html><script>\n{"type":"x"}</script>${tenhouId}`,
      "From: <Saved by Blink>\nMIME-Version: 1.0",
    ],
    "log-is-damaged": [files["tenhou-json"].replace("[", "[NaN,"), `{"x":NaN}\n${files.mjai}`],
    "log-is-archive": [Buffer.from("PK\x03\x04\x14\x00")],
    "log-is-mahjong-soul-record": [
      Buffer.from("\n\x15.lq.GameDetailRecords\x12\xff\x01\x08\x00\x10", "latin1"),
      `{"head":{"uuid":"${soulId}"},"data":{"records":[{"name":".lq.RecordNewRound"}]}}`,
      '[{"type":"RecordNewRound","chang":0}]',
    ],
    "log-is-riichi-city-record": ['{"code":0,"data":{"handRecord":[{"handEventRecord":[]}]}}'],
  };
  for (const [reason, inputs] of Object.entries(causes)) {
    for (const input of inputs) refuses(() => haisai.readLog(input), { code: "syntax", reason, field: "file" });
  }
  refuses(() => haisai.readLog(7), { code: "bad-argument", field: "file" });
});

test("a file past a limit is refused, and the module goes on working", () => {
  const limit = 8 << 20;
  const tooLong = (input, reason) => refuses(() => haisai.readLog(input), { code: "too-long", reason, field: "file" });
  tooLong(new Uint8Array(limit + 1), "log-too-large");
  tooLong("あ".repeat(limit / 2), "log-too-large");
  tooLong(gzipSync(new Uint8Array(4 * limit)), "log-unpacks-too-large");
  tooLong(`<mjloggm>${"<T1/>".repeat(1e6)}`, "log-too-long");
  tooLong(`{"log":[${"0,".repeat(3e6)}`, "log-too-long");
  tooLong('{"type":"reach","actor":0}'.repeat(1e5), "log-too-long");
  refuses(() => haisai.checkLogSize(limit + 1), { reason: "log-too-large" });
  haisai.checkLogSize(limit);
  assert.deepEqual(turnsOf(haisai.readLog(files.mjai.padEnd(limit - 100))), turnsOf(game));
});
