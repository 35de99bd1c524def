import type { Wording } from "haisai";

export const logReasons = {
  "log-is-empty": () => "ファイルが空です。",
  "not-a-log": () =>
    "牌譜として読めません。天鳳のXML（.mjlog）、tenhou.net/6 のJSONか #json= 付きのリンク、mjai形式、電脳麻将の牌譜を読めます。",
  "log-is-web-page": () =>
    "これは保存されたウェブページで、牌譜ではありません。牌譜そのもの（.mjlog・.xml・.json）を保存するか、#json= 付きのリンクを貼り付けてください。",
  "log-is-archive": () => "これはZIPファイルです。展開して、中の牌譜を1つ開いてください。",
  "log-is-tenhou-link": () =>
    "このリンクやIDは天鳳の対局を指すだけで、牌譜の中身を含みません。牌賽は牌譜を取得しないので、天鳳からダウンロードしたファイルを開くか、tenhou.net/6 の #json= 付きのリンクを貼り付けてください。",
  "log-is-mahjong-soul-link": () =>
    "このリンクやIDは雀魂の対局を指すだけで、牌譜の中身を含みません。牌賽は牌譜を取得しないので、tenhou.net/6 形式のJSONに書き出したファイルを開いてください。",
  "log-is-other-link": () =>
    "このリンクに牌譜は含まれていません。牌賽は牌譜を取得しないので、ダウンロードしたファイルを開くか、#json= 付きのリンクを貼り付けてください。",
  "log-is-mahjong-soul-record": () =>
    "これは雀魂の内部形式の牌譜です。MajsoulPaipuConvert などで tenhou.net/6 形式のJSONに書き出して、そのファイルを開いてください。",
  "log-is-riichi-city-record": () =>
    "これは麻雀一番街の内部形式の牌譜です。CityLogs などで tenhou.net/6 形式のJSONに変換して、そのファイルを開いてください。",
  "log-too-large": ({ megabytes }) => `ファイルが${megabytes}MBを超えています。1対局分の牌譜を開いてください。`,
  "log-unpacks-too-large": ({ megabytes }) => `展開すると${megabytes}MBを超えます。1対局分の牌譜を開いてください。`,
  "log-too-long": ({ max }) =>
    `1対局分をはるかに超える内容です（イベントは${max}個まで）。1対局分の牌譜を開いてください。`,
  "log-has-no-round": () =>
    "局を1つも読めないうちに牌譜が終わっています。もう一度、最後までダウンロードかコピーをしてください。",
  "log-is-damaged": () => "牌譜が最初の局かその前で壊れています。もう一度ダウンロードかコピーをしてください。",
  "log-is-damaged-after": ({ discards }) =>
    `牌譜が最初の局の${discards}打目の後で壊れています。もう一度ダウンロードかコピーをしてください。`,
  "log-breaks-rules": ({ discards }) =>
    `牌譜が壊れています。最初の局の${discards === 0 ? "第一打の前" : `${discards}打目の後`}に、ルール上できない動作があります。もう一度ダウンロードするか、元の牌譜から変換し直してください。`,
  "log-needs-all-tiles": () =>
    "この対局には伏せられた牌があり、tenhou.net/6 形式では表せません。mjai形式で書き出してください。",
} satisfies Record<string, Wording>;
