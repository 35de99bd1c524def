import type { SafetyLabel } from "haisai";
import { messages } from "../../i18n/language.ts";

type Labels = Record<SafetyLabel, [name: string, help: string]>;

const englishLabels: Labels = {
  genbutsu: ["genbutsu", "It lies in this player's own river, so furiten forbids a ron on it."],
  passed: [
    "passed",
    "This player let it go by, so furiten forbids a ron on it: for good in riichi, else for one turn.",
  ],
  noWait: ["no wait left", "Too few tiles are unseen for any wait on it."],
  thirteenOrphansOnly: ["13 orphans only", "Only a hand of thirteen orphans can wait on it: very rare, but not safe."],
  suji: ["suji", "A safe tile three ranks away rules out each two-sided wait on it. Other waits remain."],
  noChance: [
    "no-chance",
    "All four of a neighbour are visible, and no two-sided wait on it is left. Other waits remain.",
  ],
  oneChance: ["one-chance", "A two-sided wait on it would need the last copy of a neighbour."],
  halfSuji: ["half suji", "Suji rules out one of the two two-sided waits on it. The other remains."],
  noSuji: ["no suji", "A two-sided wait on it is still possible."],
  singleOnly: ["single only", "After four calls the wait is one lone tile, so suji says nothing."],
  noRun: ["no run", "With three players it is in no run, so only a pair or a single can wait on it."],
  liveHonour: ["live honour", "No copy is face up yet, so a pair may be waiting on it."],
  seenHonour: ["seen honour", "A copy is face up already, which leaves fewer for a pair or a single."],
};

const japaneseLabels: Labels = {
  genbutsu: ["現物", "この人の河にある牌です。フリテンになるのでロンされません。"],
  passed: ["通った牌", "この人が見送った牌です。リーチ後ならずっと、リーチ前なら同巡内はロンされません。"],
  noWait: ["待ちなし", "見えていない牌が足りず、この牌で当たる待ちは作れません。"],
  thirteenOrphansOnly: ["国士のみ", "当たるのは国士無双だけです。ごくまれですが、安全とは言えません。"],
  suji: ["スジ", "3つ離れた牌が安全なので、両面待ちには当たりません。ほかの待ちは残ります。"],
  noChance: ["ノーチャンス", "隣の牌が4枚とも見えていて、両面待ちには当たりません。ほかの待ちは残ります。"],
  oneChance: ["ワンチャンス", "両面待ちに当たるのは、隣の牌の最後の1枚を持たれているときだけです。"],
  halfSuji: ["片スジ", "2通りの両面待ちのうち、片方だけがスジで消えています。"],
  noSuji: ["無スジ", "両面待ちに当たる可能性が残っています。"],
  singleOnly: ["単騎のみ", "4副露の待ちは単騎だけなので、スジは頼れません。"],
  noRun: ["順子なし", "三人麻雀では順子にならない牌です。当たるのはシャンポンと単騎だけです。"],
  liveHonour: ["生牌の字牌", "場に1枚も見えていない字牌です。シャンポン待ちに当たることがあります。"],
  seenHonour: ["既出の字牌", "場に見えている字牌です。シャンポンや単騎に使える枚数が減っています。"],
};

export const t = messages(
  {
    facingRiichi: "Facing a riichi? Enter its discards",
    editOpponents: "Edit rivers",
    inRiichi: (wind: string) => `${wind}, riichi`,
    line: (who: string, label: string, chance: string) => [who && `${who}:`, label, chance].filter(Boolean).join(" "),
    labels: englishLabels,
    fold: "Fold",
    foldNote: "Safest discard first",
    safeTurns: (turns: number) => (turns === 0 ? "No safe turn" : turns === 1 ? "1 safe turn" : `${turns} safe turns`),
    whyDanger: "What can wait on it",
    countsNote: "× counts the ways to make each wait from the tiles that you can't see.",
    loss: "Expected loss",
    lossHelp: "Each opponent's chance of winning on it, times what that costs on average.",
    lossNote:
      "For this one discard only. Don't subtract it from the hand's value, which takes many more discards to win.",
    points: (points: string) => `${points} points`,
    map: (kinds: number) => `Danger of all ${kinds} tiles`,
    against: "Against",
    anyone: "Anyone",
    mapTile: (tile: string, text: string, held: boolean) =>
      [tile, text, held && "in your hand"].filter(Boolean).join(", "),
    mapNote: "Deal-in chances. A dot marks the tiles in your hand; tap a tile for its reason.",
    dealIn: "Deal-in now",
    dealInHelp:
      "The estimated chance that anyone wins on this tile now. Under it is each opponent that you have entered.",
    opponents: "Reading the table",
    yourRiver: "You",
    riichi: "Riichi",
    tenpai: ["Tenpai", "The chance that this player is one tile from a win, judged from the calls and discards."],
    cost: ["Cost", "What dealing in to this player costs on average, with the honba."],
    flush: (suit: "m" | "p" | "s") => `${{ m: "Man", p: "Pin", s: "Sou" }[suit]} flush`,
    flushHelp:
      "The suit that this player is likeliest to collect (man are characters, pin dots, sou bamboo), and the chance that the hand is a flush of it, or one tile from one.",
  },
  {
    facingRiichi: "リーチを受けたら、捨て牌を入力",
    editOpponents: "河を編集",
    inRiichi: (wind) => `${wind}家 リーチ`,
    line: (who, label, chance) => [who, label, chance].filter(Boolean).join(" "),
    labels: japaneseLabels,
    fold: "ベタオリ",
    foldNote: "安全な牌から並べます",
    safeTurns: (turns) => (turns === 0 ? "手牌に安全牌なし" : `手牌の安全牌は${turns}巡分`),
    whyDanger: "当たりうる待ち",
    countsNote: "×は、見えていない牌からその待ちを作る組み合わせの数です。",
    loss: "失点の期待値",
    lossHelp: "他家ごとの放銃率に、その人への平均失点を掛けて足した値です。",
    lossNote: "この1打だけの値です。手の期待値は和了までの何打もの分なので、そこから引かないでください。",
    points: (points) => `${points}点`,
    map: (kinds) => `全${kinds}種の危険度`,
    against: "相手",
    anyone: "全員",
    mapTile: (tile, text, held) => [tile, text, held && "手牌にあり"].filter(Boolean).join("、"),
    mapNote: "放銃率です。点の付いた牌は手牌にあります。牌を押すと理由が出ます。",
    dealIn: "この牌の放銃率",
    dealInHelp: "いまこの牌を切って誰かにロンされる確率の推定です。その下は、入力した他家ごとの内訳です。",
    opponents: "場の読み",
    yourRiver: "自分",
    riichi: "リーチ",
    tenpai: ["聴牌率", "副露と捨て牌から推定した、この人が聴牌している確率です。"],
    cost: ["想定打点", "この人に放銃したときの平均失点です。積み棒を含みます。"],
    flush: (suit) => `${{ m: "萬子", p: "筒子", s: "索子" }[suit]}染め`,
    flushHelp: "この人が最も集めていそうな色と、その色の染め手（あと1枚で染まる手を含む）である確率です。",
  },
);
