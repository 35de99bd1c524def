import type { Wind, Wording } from "haisai";
import { windLabel } from "../tiles.ts";

export const tileReasons = {
  "unknown-character": ({ text }) => `「${text}」は牌の表記として読めません。`,
  "unknown-suit": ({ text }) => `「${text}」という種類はありません。m・p・s・z のどれかにしてください。`,
  "no-suit": ({ text }) => `「${text}」の種類がありません。後ろに m・p・s・z のどれかを付けてください。`,
  "suit-without-digits": ({ text }) => `「${text}」に数字がありません。`,
  "no-such-honour": ({ text }) => `字牌に${text}はありません。1z（東）から7z（中）までです。`,
  "red-not-five": ({ text }) => `「${text}」は赤五の印ですが、隣に数牌の五がありません。`,
  "ambiguous-red": ({ text }) => `「${text}」が前後どちらの五を指すのか決められません。赤五は 0 と書いてください。`,
  "ambiguous-we": () => "「we」が東か西か決められません。東は 1z、西は 3z と書いてください。",
  "ambiguous-hyphen": () =>
    "このハイフンが副露・範囲・区切りのどれなのか決められません。牌をすべて書き、副露は [456m] のように囲んでください。",
  "ambiguous-star": () =>
    "「*」は表記によってリーチ・赤五・鳴いた牌のどれかを表します。赤五は 0、副露は [456m] と書くか、「*」を除いてください。",
  "ambiguous-bracket": () =>
    "この括弧が副露かどうか決められません。副露は [123m] と書き、そうでなければ括弧を除いてください。",
  "ambiguous-kan": () => "明槓か暗槓か決められません。明槓は [1111m]、暗槓は (1111m) と書いてください。",
  "ambiguous-call-name": () =>
    "この鳴きが前後どちらの牌を指すのか決められません。副露は [123m] のように囲んでください。",
  "call-name-without-set": () => "この鳴きの名前と、隣の牌の組み合わせが合いません。",
  "turned-tile-outside-call": ({ text }) =>
    `「${text}」には鳴いた牌の印がありますが、1つの副露になっていません。4'56m や [456m] のように分けて書いてください。`,
  "face-down-outside-kan": () => "伏せた牌は、0110z のような暗槓の中でだけ読めます。",
  "bracketed-digits": ({ text }) =>
    `「${text}」の種類がありません。筒子のつもりなら、括弧の代わりに数字の後ろへ p を付けてください。`,
  "options-after-plus": ({ text }) =>
    `「${text}」は他の計算ツールのオプション（リーチや風など）のようです。手牌からは除き、別に設定してください。`,
  "dora-count": ({ max }) => `ドラは1〜${max}枚を、手牌と分けて書いてください。`,
  "dora-in-tiles": () => "ここにドラは書けません。ドラは除き、表示牌を別に指定してください。",
  "unclosed-call": () => "副露の括弧が閉じていません。",
  "unopened-call": () => "この閉じ括弧に対応する開き括弧がありません。",
  "misplaced-draw-mark": () => "「ツモ」「ロン」は手牌の最後の1枚の前か後ろに書いてください。",
  "unknown-link": () => "天鳳の牌理（tenhou.net/2/?q=…）のリンクではありません。",
  "call-not-allowed": () => "ここに副露は書けません。括弧を付けずに牌を並べてください。",
  "tile-outside-call": () => "副露は [345p] や (1111s) のように括弧で囲んでください。",
  "call-size": ({ tiles }) => `[${tiles}] は副露になりません。副露は3枚か4枚です。`,
  "call-not-a-set": ({ tiles }) => `[${tiles}] は順子・刻子・槓子のどれでもありません。`,
  "closed-kan-not-four": ({ tiles }) => `(${tiles}) は同じ牌4枚ではありません。暗槓以外は [ ] で囲んでください。`,
  "fifth-copy": ({ tile }) => `${tile} が5枚になります。同じ牌は4枚までです。`,
  "too-many-tiles": ({ count, max }) => `手牌が${count}枚あります（副露は3枚と数えます）。${max}枚までです。`,
  "too-many-calls": ({ max }) => `副露は1人${max}つまでです。`,
  "needs-a-tile": ({ count }) => `${count}枚の手牌には待ちも打牌もありません。1枚足すか除いてください。`,
  "short-hand": ({ count }) => `手牌が${count}枚しかありません。すべての牌が必要です。`,
  "needs-a-discard": ({ count }) => `${count}枚の手牌はツモった後です。先に1枚切ってください。`,
  "needs-a-draw": ({ count }) => `${count}枚の手牌はツモる前です。先に1枚ツモってください。`,
  "not-one-tile": () => "牌を1枚だけ指定してください。",
  "tile-not-held": ({ tile }) => `${tile} は手牌にありません。`,
  "not-discardable": ({ tile }) => `${tile} は今は切れません。`,
  "nothing-to-draw": () => "すべての牌が見えているため、ツモれる牌がありません。",
  "seat-taken": ({ seat }) => `${windLabel(seat as Wind)}家が2人います。`,
  "called-outside-river": ({ length }) => `鳴かれた牌の位置が河（${length}枚）の外です。`,
  "called-twice": () => "同じ捨て牌が2回鳴かれたことになっています。",
  "riichi-outside-river": ({ length }) => `リーチ宣言牌の位置が河（${length}枚）の外です。`,
  "riichi-with-open-call": () => "鳴いている人はリーチできません。",
  "ragged-batch": ({ length }) => `${length}個の枚数は34個ずつの手牌に分けられません。`,
  "fifth-copy-in-batch": ({ index, tile }) => `手牌${index}に ${tile} が5枚以上あります。`,
  "tile-count-in-batch": ({ index, count }) => `手牌${index}は${count}枚です。14枚以下の3n+1枚か3n+2枚にしてください。`,
} satisfies Record<string, Wording>;
