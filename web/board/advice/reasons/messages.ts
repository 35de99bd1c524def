// The sentences of the reasons. Each pair says what the better move has, and what the worse one loses.
import type { AdviceFigure, CallCause, DiscardRole, KanEffect, RiichiCause, SafetyLabel, StanceType } from "haisai";
import { messages } from "../../../i18n/language.ts";
import { type Prose, say, term } from "../../prose.tsx";

/** One row, in words. */
export interface Side {
  move: Prose;
  win: string;
  dealIn: string;
  dealInNow: string;
  /** "about 3,900", if it wins. */
  worth: string;
  /** By ron, as the move leaves it. */
  ron: string;
  tenpaiAtDraw: string;
  points: string;
  shanten: Prose;
  left: number;
  goodLeft: number;
  waits: Prose;
  dora: number;
  /** The likeliest, if there is one. */
  yaku: Prose | undefined;
  pushLimit: string | undefined;
}

/** What is known of a tile against one opponent. */
export interface Reading {
  tiles: Prose;
  out: number;
}

export type Pair = [better: Prose, worse: Prose];
type Compare = (better: Side, worse: Side) => Pair;

const tiles = (count: number): string => `${count} ${count === 1 ? "tile" : "tiles"}`;
const ifItWins = ({ worth }: Side): string => `${worth} if it wins`;

export const t = messages(
  {
    joiner: " ",
    or: " or ",
    onlyMove: say`There is no other move.`,
    even: (other: Prose) => say`Too close to call: ${other} is as good.`,
    complete: say`The hand is complete, but has no ${term("yaku", "yaku")} to win with.`,
    wins: ((b, w) => [
      say`${b.move} takes ${b.worth} now.`,
      say`${w.move} lets a certain win go, and wins ${w.win}.`,
    ]) as Compare,
    aborts: say`Ending the round with ${term("nine-terminals", "nine terminals")} costs no points.`,
    playsOn: (s: Side) => say`${s.move} plays on: it wins ${s.win}, and deals in ${s.dealIn}.`,
    forPlace: (b: Side, w: Side, place: string, own: string, other: string) =>
      say`For the place: ${b.move} ends ${place} ${own} of the time, and ${w.move} ${other}.`,
    losesPlace: (b: Side, w: Side, place: string, own: string, other: string) =>
      say`${w.move} ends ${place} ${other} of the time, against ${own} for ${b.move}.`,
    enough: (points: string | undefined, place: string) =>
      points ? say`${points} is enough for ${place}.` : say`Any win keeps ${place} or better.`,

    opponent: (who: string, riichi: boolean, calls: number) =>
      riichi ? `${who}'s riichi` : calls > 0 ? `${who}'s ${calls === 1 ? "call" : `${calls} calls`}` : who,
    dealer: "the dealer",
    against: (opponent: string, sentence: Prose) => say`Against ${opponent}, ${sentence}`,
    labels: {
      genbutsu: () => say`is in ${term("genbutsu", "their river")}`,
      passed: () => say`has ${term("passed", "passed")}`,
      noWait: () => say`fits no wait`,
      thirteenOrphansOnly: () => say`fits only thirteen orphans`,
      suji: ({ tiles }) => say`is ${term("suji", "suji")} of ${tiles}`,
      noChance: ({ tiles }) => say`is behind a ${term("noChance", "wall")} of ${tiles}`,
      oneChance: ({ tiles }) => say`is ${term("oneChance", "one chance")} behind ${tiles}`,
      halfSuji: () => say`is only ${term("halfSuji", "half suji")}`,
      noSuji: () => say`is no ${term("suji", "suji")}`,
      singleOnly: () => say`fits the ${term("single", "single wait")}`,
      noRun: () => say`fits only a pair or a single`,
      liveHonour: () => say`is a ${term("liveHonour", "live honour")}`,
      seenHonour: ({ out }) => say`has ${out} out`,
    } as Record<SafetyLabel, (reading: Reading) => Prose>,
    fitsFlush: say`fits the ${term("honitsu", "flush")} that they suggest`,
    risk: (s: Side, reading: Prose | undefined, isOthers: boolean, limit?: string) =>
      say`${s.move} ${reading && say`${reading}${isOthers ? ", and" : " and"} `}deals in ${s.dealInNow}${isOthers && " to the others"}${limit && `, where this hand pushes up to ${limit}`}.`,
    pushes: (b: Side, w: Side, opponent: string): Pair => [
      say`${b.move} deals in ${b.dealInNow} against ${opponent}, and this hand pushes ${b.pushLimit ? `up to ${b.pushLimit}` : "any tile"}: it wins ${b.win}, for ${b.worth}.`,
      say`${w.move} gives way, and wins ${w.win}.`,
    ],

    spends: {
      idle: (move) => say`${move} is ${term("idle", "idle")}.`,
      spare: (move, block) => say`${move} is spare${block && say` in ${block}`}.`,
      "sixth-block": (_, block) => say`${block} is the weakest of six ${term("block", "blocks")}.`,
      "only-pair": (move, block) => say`${move} gives up only ${block}.`,
      block: (move, block) => say`${move} gives up only ${block}.`,
    } as Record<DiscardRole["role"], (move: Prose, block: Prose | undefined) => Prose>,
    breaks: (move: Prose, block: Prose | undefined, isOnlyPair: boolean, loss: Prose) =>
      say`${move} ${block && say`breaks ${isOnlyPair ? "the only pair" : block}, and `}${loss}.`,
    losses: {
      shanten: (b: Side, w: Side) => say`leaves ${w.shanten}, where ${b.move} leaves ${b.shanten}`,
      reshapes: (b: Side, w: Side) =>
        say`keeps ${w.shanten} on only ${tiles(w.left)}; a step back, ${b.move} has ${b.left}`,
      wait: (b: Side, w: Side) => say`waits on ${w.waits}: ${tiles(w.left)}, against ${b.left} on ${b.waits}`,
      accepted: (b: Side, w: Side, lost?: Prose) =>
        say`${lost ? say`loses ${lost}:` : say`${term("acceptance", "accepts")}`} ${tiles(w.left)}, against ${b.left}`,
      "good-waits": (b: Side, w: Side) =>
        say`reaches a ${term("good-wait", "good wait")} on ${tiles(w.goodLeft)}, against ${b.goodLeft}`,
      win: (b: Side, w: Side) => say`wins less often: ${w.win}, against ${b.win}`,
    },
    furiten: ((b, w) => [
      say`${b.move} wins ${b.win}.`,
      say`${w.move} is ${term("furiten", "furiten")} on ${w.waits}, and wins ${w.win}.`,
    ]) as Compare,
    noYaku: ((b, w) => [
      say`${b.move} keeps ${b.yaku ?? "a yaku"} in reach.`,
      say`${w.move} leaves no ${term("yaku", "yaku")} in sight.`,
    ]) as Compare,
    dora: ((b, w) => [
      say`${b.move} keeps ${b.dora} ${term("dora", "dora")}: ${ifItWins(b)}.`,
      say`${w.move} leaves ${w.dora || "no"} dora: ${ifItWins(w)}.`,
    ]) as Compare,
    yaku: (b: Side, w: Side, yaku: Prose, own: string, other: string | undefined): Pair => [
      say`${b.move} has ${yaku} in ${own} of its wins, for ${b.worth}.`,
      other
        ? say`${w.move} has ${yaku} in only ${other}, for ${w.worth}.`
        : say`${w.move} gives up ${yaku}: ${ifItWins(w)}.`,
    ],
    keepsSafe: ((b, w) => [
      say`${b.move} keeps a tile to ${term("fold", "fold")} with, and deals in ${b.dealIn} this round.`,
      say`${w.move} spends a tile that is worth keeping, and deals in ${w.dealIn} this round.`,
    ]) as Compare,
    riichi: {
      yaku: (b, w) => [
        say`${b.move} gives the hand its ${term("yaku", "yaku")}: ${b.ron} by ron.`,
        say`${w.move} can't win by ron.`,
      ],
      value: (b, w) => [say`${b.move} makes a ron ${b.ron}.`, say`${w.move} leaves a ron at ${w.ron}.`],
      threat: (b, w, opponent) => [
        say`${b.move} can still ${term("fold", "fold")} against ${opponent}, and deals in ${b.dealIn}.`,
        say`${w.move} can't back out, and deals in ${w.dealIn}.`,
      ],
      enough: (b, w) => [
        say`${b.move} has ${b.ron} by ron already, and wins ${b.win}.`,
        say`${w.move} warns the table, and wins ${w.win}.`,
      ],
      free: (b, w) => [
        say`${b.move} leaves the hand free to change or to fold.`,
        say`${w.move} locks in a wait of ${tiles(w.left)}.`,
      ],
    } as Record<RiichiCause, (better: Side, worse: Side, opponent: string) => Pair>,
    /** The call's sentence, and then the pass's. */
    call: {
      "no-yaku": (c, p, lost) => [
        say`${c.move} leaves no ${term("yaku", "yaku")} in sight${lost && say`, and gives up ${lost}`}.`,
        say`${p.move} wins ${p.win}.`,
      ],
      "no-nearer": (c, p, lost) => [
        say`${c.move} brings the hand no nearer${lost && say`, and gives up ${lost}`}.`,
        say`${p.move} wins ${p.win}.`,
      ],
      speed: (c, p, lost) => [
        say`${c.move} leaves ${c.shanten}${c.yaku && say` with ${c.yaku}`} and wins ${c.win}${lost && say`, though without ${lost}`}.`,
        say`${p.move} leaves ${p.shanten}, and wins ${p.win}.`,
      ],
      value: (c, p, lost) => [
        say`${c.move} is ${ifItWins(c)}${c.yaku && say`, with ${c.yaku}`}${lost && say`${c.yaku ? " but" : ","} without ${lost}`}.`,
        say`${p.move} is ${ifItWins(p)}.`,
      ],
      safety: (c, p) => [
        say`${c.move} leaves fewer tiles to ${term("fold", "fold")} with, and deals in ${c.dealIn}.`,
        say`${p.move} deals in ${p.dealIn}.`,
      ],
      tenpai: (c, p) => [
        say`${c.move} gets the ${term("tenpai-payment", "tenpai payment")} ${c.tenpaiAtDraw} of the time.`,
        say`${p.move} ends in tenpai only ${p.tenpaiAtDraw}.`,
      ],
    } as Record<CallCause, (call: Side, pass: Side, lost: Prose | undefined) => Pair>,
    kan: {
      gains: (k) => say`${k.move} adds a draw and a new ${term("dora", "dora")}: ${ifItWins(k)}.`,
      "opens-hand": (k) => say`${k.move} opens the hand, gives up riichi, and turns a dora for everyone.`,
      "feeds-riichi": (k, opponent) =>
        say`${k.move} gives ${opponent} a new dora and a new ${term("ura", "ura dora")}.`,
      "breaks-shape": (k) => say`${k.move} takes tiles that the shape needs: ${k.shanten}, on ${tiles(k.left)}.`,
      "feeds-others": (k) => say`${k.move} turns a new dora for everyone, and this hand wins only ${k.win}.`,
    } as Record<KanEffect, (kan: Side, opponent: string) => Prose>,
    besideKan: (s: Side) => say`${s.move} wins ${s.win}, for ${s.worth}.`,
    north: ((b, w) => [
      say`${b.move} adds a ${term("north", "dora and a draw")}.`,
      say`${w.move} goes without a pulled north's dora for now: ${ifItWins(w)}.`,
    ]) as Compare,
    figures: {
      "deal-in-now": (s) => say`${s.move} deals in ${s.dealInNow} at once.`,
      win: (s, isWorse) => say`${s.move} wins ${isWorse && "only "}${s.win}.`,
      "win-points": (s, isWorse) => say`${s.move} is ${isWorse && "only "}${ifItWins(s)}.`,
      "deal-in": (s, isWorse) => say`${s.move} deals in ${!isWorse && "only "}${s.dealIn} this round.`,
      "tenpai-at-draw": (s, isWorse) =>
        say`${s.move} gets the ${term("tenpai-payment", "tenpai payment")} ${isWorse && "only "}${s.tenpaiAtDraw} of the time.`,
      points: (s) => say`${s.move} averages ${s.points}.`,
      "final-points": (s, isWorse) =>
        say`${s.move} does ${isWorse ? "worse" : "better"} for the goal, by no one cause.`,
    } as Record<AdviceFigure, (side: Side, isWorse: boolean) => Prose>,

    stance: (type: StanceType, opponent: string | undefined, s: Side) =>
      say`${term(type === "fold" ? "fold" : "push", { push: "Push", sidestep: "Sidestep", fold: "Fold" }[type])}${opponent && ` against ${opponent}`}: ${type !== "fold" && say`${s.shanten}, and `}it deals in ${s.dealInNow}.`,
    readingAgainst: (opponent: string, tile: Prose, reading: Prose) => say`Against ${opponent}, ${tile} ${reading}.`,
    safeTiles: (count: number, isSafe: boolean) =>
      say`You hold ${count || "no"} ${isSafe && "more "}${count === 1 ? "tile that is" : "tiles that are"} safe against everyone.`,
    pushLimit: (limit: string | undefined) => say`This hand pushes ${limit ? `up to ${limit}` : "any tile"}.`,
    aim: (yaku: Prose, s: Side) =>
      say`${yaku.length > 0 ? say`Heading for ${yaku}` : "Heading for no yaku yet"}${s.dora > 0 && `, with ${s.dora} dora`}: ${ifItWins(s)}.`,
    yakuChance: (yaku: Prose, chance: string) => say`${yaku} ${chance}`,
    and: ", ",
  },
  {
    joiner: "",
    or: "や",
    onlyMove: say`ほかに選択肢はない。`,
    even: (other) => say`${other}とは僅差で、どちらでもよい。`,
    complete: say`和了形だが、${term("yaku", "役")}がないので和了できない。`,
    wins: (b, w) => [say`${b.move}なら${b.worth}が確定する。`, say`${w.move}は確実な和了を逃し、和了率は${w.win}。`],
    aborts: say`${term("nine-terminals", "九種九牌")}で流せば失点はない。`,
    playsOn: (s) => say`${s.move}で続けると、和了率${s.win}、放銃率${s.dealIn}。`,
    forPlace: (b, w, place, own, other) =>
      say`着順優先。${place}になる確率は${b.move}で${own}、${w.move}では${other}。`,
    losesPlace: (b, w, place, own, other) => say`${w.move}は${place}になる確率が${other}。${b.move}なら${own}。`,
    enough: (points, place) =>
      points ? say`${points}あれば${place}に届く。` : say`和了さえすれば${place}以上を守れる。`,

    opponent: (who, riichi, calls) => (riichi ? `${who}のリーチ` : calls > 0 ? `${who}の${calls}副露` : who),
    dealer: "親",
    against: (opponent, sentence) => say`${opponent}に対し、${sentence}`,
    labels: {
      genbutsu: () => term("genbutsu", "現物"),
      passed: () => term("passed", "通った牌"),
      noWait: () => say`当たる待ちのない牌`,
      thirteenOrphansOnly: () => say`国士以外には当たらない牌`,
      suji: ({ tiles }) => say`${tiles}の${term("suji", "スジ")}`,
      noChance: ({ tiles }) => say`${tiles}の${term("noChance", "カベ")}の外`,
      oneChance: ({ tiles }) => say`${tiles}の${term("oneChance", "ワンチャンス")}`,
      halfSuji: () => term("halfSuji", "片スジ"),
      noSuji: () => term("suji", "無スジ"),
      singleOnly: () => say`${term("single", "単騎")}に当たりうる牌`,
      noRun: () => say`シャンポンか単騎にしか当たらない牌`,
      liveHonour: () => term("liveHonour", "生牌"),
      seenHonour: ({ out }) => say`${out}枚見えの字牌`,
    },
    fitsFlush: say`${term("honitsu", "染め手")}の色`,
    risk: (s, reading, isOthers, limit) =>
      say`${s.move}は${reading && say`${reading}で、`}${isOthers && "ほかへの"}放銃率${s.dealInNow}。${limit && `この手で押せるのは${limit}まで。`}`,
    pushes: (b, w, opponent) => [
      say`${opponent}に${b.move}は放銃率${b.dealInNow}だが、和了率${b.win}・${b.worth}の手なので${b.pushLimit ? `${b.pushLimit}まで` : "何でも"}押せる。`,
      say`${w.move}は引きすぎで、和了率は${w.win}。`,
    ],

    spends: {
      idle: (move) => say`${move}は${term("idle", "孤立牌")}の整理。`,
      spare: (move, block) => say`${move}なら${block && say`${block}の`}形は崩れない。`,
      "sixth-block": (_, block) => say`6${term("block", "ブロック")}あり、${block}が最も弱い。`,
      "only-pair": (move, block) => say`${move}なら崩すのは${block}だけ。`,
      block: (move, block) => say`${move}なら崩すのは${block}だけ。`,
    },
    breaks: (move, block, isOnlyPair, loss) =>
      say`${move}は${block && say`${isOnlyPair ? "唯一の対子" : block}を崩し、`}${loss}。`,
    losses: {
      shanten: (b, w) => say`${w.shanten}になる（${b.move}なら${b.shanten}）`,
      reshapes: (b, w) => say`${w.shanten}でも${w.left}枚しかない（一歩戻す${b.move}なら${b.left}枚）`,
      wait: (b, w) => say`${w.waits}待ちの${w.left}枚（${b.waits}待ちなら${b.left}枚）`,
      accepted: (b, w, lost) =>
        say`${lost && say`${lost}の受けを失い、`}${term("acceptance", "受け入れ")}が${b.left}枚から${w.left}枚に減る`,
      "good-waits": (b, w) => say`${term("good-wait", "好形")}聴牌の受けが${b.goodLeft}枚から${w.goodLeft}枚に減る`,
      win: (b, w) => say`和了率が${b.win}から${w.win}に下がる`,
    },
    furiten: (b, w) => [
      say`${b.move}なら和了率${b.win}。`,
      say`${w.move}は${w.waits}待ちの${term("furiten", "フリテン")}で、和了率${w.win}。`,
    ],
    noYaku: (b, w) => [
      say`${b.move}なら${b.yaku ?? "役"}が狙える。`,
      say`${w.move}は${term("yaku", "役")}が見えなくなる。`,
    ],
    dora: (b, w) => [
      say`${b.move}なら${term("dora", "ドラ")}が${b.dora}枚残り、和了時${b.worth}。`,
      say`${w.move}はドラ${w.dora ? `${w.dora}枚` : "なし"}になり、和了時${w.worth}。`,
    ],
    yaku: (b, w, yaku, own, other) => [
      say`${b.move}なら和了の${own}に${yaku}がつき、${b.worth}。`,
      other
        ? say`${w.move}は${yaku}が${other}に下がり、${w.worth}。`
        : say`${w.move}は${yaku}を逃し、和了時${w.worth}。`,
    ],
    keepsSafe: (b, w) => [
      say`${b.move}なら${term("fold", "オリる")}ための牌が残り、この局の放銃率は${b.dealIn}。`,
      say`${w.move}は守備に残したい牌を使ってしまい、この局の放銃率は${w.dealIn}。`,
    ],
    riichi: {
      yaku: (b, w) => [
        say`${b.move}で${term("yaku", "役")}がつき、ロンで${b.ron}。`,
        say`${w.move}は役がなく、ロンできない。`,
      ],
      value: (b, w) => [say`${b.move}ならロンで${b.ron}。`, say`${w.move}では${w.ron}止まり。`],
      threat: (b, w, opponent) => [
        say`${opponent}があり、${b.move}なら${term("fold", "オリる")}余地が残る（放銃率${b.dealIn}）。`,
        say`${w.move}は引けなくなり、放銃率${w.dealIn}。`,
      ],
      enough: (b, w) => [
        say`${b.move}でもロンで${b.ron}あり、和了率${b.win}。`,
        say`${w.move}は警戒され、和了率${w.win}。`,
      ],
      free: (b, w) => [say`${b.move}なら手変わりもオリもできる。`, say`${w.move}は${w.left}枚の待ちで手が固定される。`],
    },
    call: {
      "no-yaku": (c, p, lost) => [
        say`${c.move}は${lost && say`${lost}がなくなり、`}${term("yaku", "役")}が見えない。`,
        say`${p.move}なら和了率${p.win}。`,
      ],
      "no-nearer": (c, p, lost) => [
        say`${c.move}は${lost && say`${lost}を失ううえ、`}手が進まない。`,
        say`${p.move}なら和了率${p.win}。`,
      ],
      speed: (c, p, lost) => [
        say`${c.move}で${lost && say`${lost}は消えるが、`}${c.yaku && say`${c.yaku}の`}${c.shanten}になり、和了率${c.win}。`,
        say`${p.move}は${p.shanten}で、和了率${p.win}。`,
      ],
      value: (c, p, lost) => [
        say`${c.move}は${lost && say`${lost}が消え、`}${c.yaku && say`${c.yaku}で`}和了時${c.worth}。`,
        say`${p.move}は和了時${p.worth}。`,
      ],
      safety: (c, p) => [
        say`${c.move}は${term("fold", "オリる")}ための牌が減り、放銃率${c.dealIn}。`,
        say`${p.move}なら放銃率${p.dealIn}。`,
      ],
      tenpai: (c, p) => [
        say`${c.move}なら${c.tenpaiAtDraw}で${term("tenpai-payment", "聴牌料")}が入る。`,
        say`${p.move}は流局時の聴牌が${p.tenpaiAtDraw}しかない。`,
      ],
    },
    kan: {
      gains: (k) => say`${k.move}でツモが1回と${term("dora", "ドラ")}が増え、和了時${k.worth}。`,
      "opens-hand": (k) => say`${k.move}は門前が崩れてリーチできず、全員のドラを増やす。`,
      "feeds-riichi": (k, opponent) => say`${k.move}は${opponent}にドラと${term("ura", "裏ドラ")}を増やしてしまう。`,
      "breaks-shape": (k) => say`${k.move}は必要な牌まで使い、${k.shanten}・${k.left}枚になる。`,
      "feeds-others": (k) => say`${k.move}は全員のドラを増やすが、この手の和了率は${k.win}しかない。`,
    },
    besideKan: (s) => say`${s.move}は和了率${s.win}、和了時${s.worth}。`,
    north: (b, w) => [
      say`${b.move}で${term("north", "ドラとツモ")}が増える。`,
      say`${w.move}は抜きドラを後回しにし、和了時${w.worth}。`,
    ],
    figures: {
      "deal-in-now": (s) => say`${s.move}は今の放銃率が${s.dealInNow}。`,
      win: (s, isWorse) => say`${s.move}${isWorse ? "は" : "なら"}和了率${s.win}${isWorse && "どまり"}。`,
      "win-points": (s, isWorse) => say`${s.move}${isWorse ? "は" : "なら"}和了時${s.worth}${isWorse && "どまり"}。`,
      "deal-in": (s, isWorse) =>
        say`${s.move}${isWorse ? "は" : "なら"}この局の放銃率が${s.dealIn}${isWorse ? "ある" : "で済む"}。`,
      "tenpai-at-draw": (s, isWorse) =>
        say`${s.move}${isWorse ? "は" : "なら"}${term("tenpai-payment", "聴牌料")}が入る確率が${s.tenpaiAtDraw}${isWorse && "どまり"}。`,
      points: (s) => say`${s.move}の局収支は${s.points}。`,
      "final-points": (s, isWorse) => say`${s.move}は目標に対して総合的に${isWorse ? "劣る" : "勝る"}。`,
    },

    stance: (type, opponent, s) =>
      say`${opponent && `${opponent}に対して`}${term(type === "fold" ? "fold" : "push", { push: "押し", sidestep: "回し打ち", fold: "オリ" }[type])}：${type !== "fold" && say`${s.shanten}で、`}放銃率${s.dealInNow}。`,
    readingAgainst: (opponent, tile, reading) => say`${opponent}に対し、${tile}は${reading}。`,
    safeTiles: (count, isSafe) => say`全員に安全な牌は${isSafe && "ほかに"}${count > 0 ? `${count}枚ある` : "ない"}。`,
    pushLimit: (limit) => say`この手は${limit ? `放銃率${limit}まで` : "何でも"}押せる。`,
    aim: (yaku, s) =>
      say`${yaku.length > 0 ? say`狙いは${yaku}` : "役はまだ見えない"}${s.dora > 0 && `、ドラ${s.dora}`}。和了時${s.worth}。`,
    yakuChance: (yaku, chance) => say`${yaku}（${chance}）`,
    and: "・",
  },
);
