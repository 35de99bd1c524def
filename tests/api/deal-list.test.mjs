import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { InputError } from "haisai";
import Papa from "papaparse";
import { haisai, refuses } from "./support.mjs";

const KANJI = "一二三四五六七八九①②③東東";
const KANJI_HAND = { hand: "123456789m123p11z", shanten: -1, forms: ["standard"] };
const [READY, WON] = ["123m456p789s1122z", "123m456p789s11122z"];
const read = (list) => haisai.checkHands(list).map((line) => line.hand ?? line.text);
const utf16 = (text) => Buffer.from(text, "utf16le");

test("each line gets its verdict, in any notation", () => {
  const list = [
    "m1m9p1p9s1s9wewswwwndwdgdrm1",
    "",
    "m1, m1, m2, m2, m3, m3, p5, p5, p6, p6, p7, p7, we, we, ",
    "123m406p789s1122z",
    "123m456p789s11x",
    "11z123m[456p][789s](2222z)",
    "123m456p",
  ].join("\n");
  const lines = haisai.checkHands(list);
  assert.deepEqual(
    lines.filter((line) => line.hand),
    [
      { line: 1, hand: "119m19p19s1234567z", shanten: -1, forms: ["thirteenOrphans"] },
      { line: 3, hand: "112233m556677p33z", shanten: -1, forms: ["standard", "sevenPairs"] },
      { line: 4, hand: "123m406p789s1122z", shanten: 0, forms: [] },
      { line: 6, hand: "123m11z[456p][789s](2222z)", shanten: -1, forms: ["standard"] },
    ],
  );
  assert.deepEqual(
    lines.filter((line) => line.refusal).map(({ line, text, refusal }) => [line, text, refusal.reason, refusal.at]),
    [
      [5, "123m456p789s11x", "unknown-suit", 14],
      [7, "123m456p", "short-hand", undefined],
    ],
  );
});

test("every encoding reads as the clean file does", () => {
  const text = `${KANJI}\r\n`;
  const files = {
    "UTF-8": Buffer.from(text),
    "UTF-8 with a mark": Buffer.from(`\uFEFF${text}`),
    "UTF-16LE": utf16(`\uFEFF${text}`),
    "UTF-16BE": utf16(`\uFEFF${text}`).swap16(),
    "UTF-16LE without a mark": utf16(`1. ${text}`),
    "UTF-16BE without a mark": utf16(`1. ${text}`).swap16(),
    Shift_JIS: Buffer.from("88ea93f18e4f8e6c8cdc985a8eb594aa8be3874087418742938c938c0d0a", "hex"),
  };
  for (const [name, bytes] of Object.entries(files)) {
    assert.deepEqual(haisai.checkHands(bytes), [{ line: 1, ...KANJI_HAND }], name);
  }
});

test("a note in another encoding spoils no hand, and a file that can't be decoded says so", () => {
  assert.deepEqual(read(Buffer.from(`${READY},caf\xe9\n${WON},\xff`, "latin1")), [READY, WON]);
  refuses(() => haisai.checkHands(utf16(`${KANJI}\r\n`)), { reason: "list-not-text" });
});

test("a stray NUL spoils no line but its own", () => {
  assert.deepEqual(read(Buffer.from(`${KANJI}\n${READY},a\0\n${WON}\n`)), [KANJI_HAND.hand, READY, WON]);
});

test("a text list and a table give the same rows, however they are saved", () => {
  const hands = [READY, "m1, m2, m3, p4, p5, p6, s7, s8, s9, z1, z1, z1, z2, z2", "123x", KANJI];
  const expected = [READY, WON, "123x", KANJI_HAND.hand];
  const tables = {
    list: hands.map((hand) => [hand]),
    padded: hands.map((hand) => [hand, "", ""]),
    split: hands.map((hand) => hand.split(",")),
    seats: hands.map((hand) => [hand, "E"]),
    numbered: hands.map((hand, i) => [String(i + 1), hand, "1,5"]),
    headed: [["Hands, Monday"], [], ["id", "牌姿", "note"], ...hands.map((hand) => ["1", hand, 'a; "b",\n4m'])],
  };
  for (const [name, table] of Object.entries(tables)) {
    for (const delimiter of [",", ";", "\t"]) {
      for (const [quotes, newline] of [
        [false, "\r\n"],
        [true, "\n"],
        [false, "\r"],
      ]) {
        const text = Papa.unparse(table, { delimiter, quotes, newline });
        for (const bytes of [Buffer.from(text), utf16(`\uFEFF${text}`)]) {
          assert.deepEqual(read(bytes), expected, JSON.stringify({ name, delimiter, quotes, newline }));
        }
      }
    }
  }
});

test("lines keep their numbers, and an unclosed quote swallows no hand", () => {
  const numbers = (list) => haisai.checkHands(list).map(({ line }) => line);
  assert.deepEqual(numbers("\uFEFF\na\r\n\r\n \t　\nb\rc\n,,;\nd\n\x1A"), [2, 5, 6, 8]);
  assert.deepEqual(numbers(`sep=;\nnote;hand\n"a\r\n\nb";${READY}\n;${WON}`), [3, 6]);
  assert.deepEqual(read(`hand,note\n${READY},"a\n${WON},b\n${READY}, "c, d"`), [READY, WON, READY]);
  assert.deepEqual(read(`${READY},5"\n${WON},6"`), [READY, WON]);
  assert.deepEqual(read(`${JSON.stringify(haisai.parse(WON).tiles)}\n${READY}`), [WON, READY]);
});

test("the column that a heading names holds to the end of a long table", () => {
  assert.deepEqual(new Set(read(`dealt,hand\n${`${READY},${WON}\n`.repeat(5000)}`)), new Set([WON]));
});

test("the exports of release 1.0 open", () => {
  const [win, pairs] = ["123m456p789s11122z", "1199m1199p1199s11z"];
  assert.deepEqual(read('file,line,hand,shanten,verdict\r\na,1,"=""2-3""",,Bad\r\n'), ["2-3"]);
  assert.deepEqual(read(`${win}\n${pairs}\n`), [win, pairs]);
  assert.deepEqual(read(`\uFEFFdeal,hand,form\r\n7,${win},Standard\r\n9,${pairs},七対子\r\n`), [win, pairs]);
  assert.deepEqual(
    read(`\uFEFFfile,line,hand,shanten,verdict\r\n"a,b.txt",1,${win},-1,Standard\r\n,2,"'=SUM(1,""2"")",,Bad\r\n`),
    [win, '=SUM(1,"2")'],
  );
});

test("100,000 lines are all judged", () => {
  const lines = haisai.checkHands("m7s5p2p6s7p4m6p7s6p5m5p2p5p6\n".repeat(100_000));
  assert.equal(lines.length, 100_000);
  assert.deepEqual(lines.at(-1), { line: 100_000, hand: "567m22455667p567s", shanten: -1, forms: ["standard"] });
});

test("what is too large, or no text, is refused", () => {
  const limit = 64 * 2 ** 20;
  haisai.checkListSize(limit, 1_000_000);
  // The longest row that the page saves for a pasted hand, half a million times.
  haisai.checkListSize(
    500_000 * Buffer.byteLength("貼り付けたテキスト,500000,112233m445566p77z,-1,一般形かつ七対子\r\n"),
  );
  refuses(() => haisai.checkListSize(limit + 1), { code: "too-long", reason: "list-too-large" });
  refuses(() => haisai.checkHands(new Uint8Array(limit + 1)), { reason: "list-too-large" });
  refuses(() => haisai.checkHands("東".repeat(limit / 2)), { reason: "list-too-large" });
  refuses(() => haisai.checkHands("x\n".repeat(1_000_001)), { reason: "list-too-many-lines" });
  refuses(() => haisai.checkHands(Buffer.from("504b0304140000000800", "hex")), { reason: "list-not-text" });
  refuses(() => haisai.checkHands(["123m"]), { code: "bad-argument", field: "list" });
  assert.equal(haisai.checkHands("1".repeat(1e6))[0].refusal.reason, "text-too-long");
  assert.equal(haisai.checkHands(`a,hand\n${",".repeat(1e6)}x`)[0].refusal.reason, "text-too-long");
  assert.deepEqual(haisai.checkHands(new Uint8Array()), []);
});

test("any bytes give lines or an InputError", () => {
  const pieces = fc.constantFrom("hand", ",", ";", "\t", '"', "'", "\n", "\r", "\0", "\uD83C", KANJI, "1m");
  const lists = fc.oneof(
    fc.uint8Array(),
    fc.array(pieces).map((some) => some.join("")),
  );
  fc.assert(
    fc.property(lists, (list) => {
      try {
        return haisai
          .checkHands(list)
          .every((line) => (line.hand ? haisai.parse(line.hand) : new InputError(line.refusal)));
      } catch (error) {
        return error instanceof InputError;
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
});
