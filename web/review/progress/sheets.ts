// The games and their figures as CSV. The headings are the API's own names, so that a program can read either language's.
import type { PlayerProgress } from "haisai";
import { type Cell, csvFile } from "../../files/csv.ts";
import { goalFor } from "../goal.ts";
import { dayOf, type Listed, presetKeyOf } from "../library/listing.ts";

const rounded = (figure: number | null | undefined): Cell =>
  figure === null || figure === undefined ? "" : Number(figure.toFixed(4));

function gameRow({ entry, result }: Listed): Record<string, Cell> {
  const { about, names, player } = entry;
  const record = result?.record;
  const others = names.toSpliced(player, 1);
  return {
    played: about?.isPlayedThen ? dayOf(entry) : "",
    file: entry.fileName,
    rules: presetKeyOf(entry),
    length: about?.rules.length ?? "",
    room: about?.room ?? "",
    player: names[player] ?? "",
    ...Object.fromEntries([1, 2, 3].map((number) => [`opponent${number}`, others[number - 1] ?? ""])),
    place: entry.places?.[player] ?? "",
    goal: goalFor(entry, player).name,
    decisions: rounded(record?.summary.decisions),
    agreement: rounded(record?.summary.agreement),
    errorRate: rounded(record?.summary.errorRate),
    ...Object.fromEntries(
      (["result", "errors", "rest"] as const).map((part) => [part, rounded(record?.split?.[part])]),
    ),
    ...Object.fromEntries(
      (["rounds", "wins", "dealIns", "riichi", "calls"] as const).map((name) => [name, rounded(record?.counts[name])]),
    ),
  };
}

export function gamesSheet(games: readonly Listed[]): Blob {
  const rows = games.map(gameRow);
  return csvFile([Object.keys(rows[0] ?? {}), ...rows.map(Object.values)]);
}

export function figuresSheet({ summary, errorRate, trend, figures, split, habits }: PlayerProgress): Blob {
  return csvFile([
    ["figure", "value", "margin"],
    ["games", summary.games],
    ["decisions", summary.decisions],
    ["agreement", rounded(summary.agreement)],
    ["errorRate", rounded(errorRate.value), rounded(errorRate.margin)],
    ["trend", trend],
    ...summary.kinds.map(({ kind, errorRate: rate }) => [`errorRate ${kind}`, rounded(rate)]),
    ...Object.entries(figures).map(([name, figure]) => [name, rounded(figure)]),
    ...(["result", "errors", "rest"] as const).map((part) => [
      part,
      rounded(split?.[part].value),
      rounded(split?.[part].margin),
    ]),
    ...habits.map(({ habit, payPerGame }) => [`payPerGame ${habit}`, rounded(payPerGame)]),
  ]);
}
