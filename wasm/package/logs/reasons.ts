import type { Wording } from "../wording.js";

export const logReasons = {
  "log-is-empty": () => "The file is empty.",
  "not-a-log": () =>
    "This is no game log. Haisai reads Tenhou's XML (.mjlog), tenhou.net/6 JSON or its #json= links, mjai lines, and Majiang's record.",
  "log-is-web-page": () =>
    "This is a saved web page, not a game log. Save the log itself (.mjlog, .xml or .json), or paste its #json= links.",
  "log-is-archive": () => "This is a ZIP archive. Unpack it, and open one of the logs inside.",
  "log-is-tenhou-link": () =>
    "This link or id names a game on Tenhou but doesn't hold it, and Haisai fetches nothing. Download the log from Tenhou and open that file, or paste its #json= links from tenhou.net/6.",
  "log-is-mahjong-soul-link": () =>
    "This link or id names a game on Mahjong Soul but doesn't hold it, and Haisai fetches nothing. Export the game as tenhou.net/6 JSON, and open that file.",
  "log-is-other-link": () =>
    "This link holds no game, and Haisai fetches nothing. Download the log and open that file, or paste a link that has #json= in it.",
  "log-is-mahjong-soul-record": () =>
    "This is Mahjong Soul's internal record. Export the game as tenhou.net/6 JSON, as MajsoulPaipuConvert does, and open that file.",
  "log-is-riichi-city-record": () =>
    "This is Riichi City's internal record. Convert the game to tenhou.net/6 JSON, as CityLogs does, and open that file.",
  "log-too-large": ({ megabytes }) =>
    `The file is over ${megabytes} MB, far more than a game takes. Open the log of one game.`,
  "log-unpacks-too-large": ({ megabytes }) =>
    `The file unpacks to over ${megabytes} MB, far more than a game takes. Open the log of one game.`,
  "log-too-long": ({ max }) =>
    `This holds far more than one game: the most is ${max} events. Open the log of one game.`,
  "log-has-no-round": () => "The log ends before any round can be read. Download or copy it again, whole.",
  "log-is-damaged": () => "The log is damaged in or before its first round. Download or copy it again.",
  "log-is-damaged-after": ({ discards }) =>
    `The log is damaged in its first round, after discard ${discards}. Download or copy it again.`,
  "log-breaks-rules": ({ discards }) =>
    `The log is damaged: in its first round, ${discards === 0 ? "before any discard" : `after discard ${discards}`}, comes a move that the rules forbid. Download it again, or convert it again from the original.`,
  "log-needs-all-tiles": () => "This game has hidden tiles, for which tenhou.net/6 has no place. Write it as mjai.",
} satisfies Record<string, Wording>;
