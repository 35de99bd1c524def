import { messages } from "../i18n/language.ts";

export const t = messages(
  {
    damagedLink: "Part of this link could not be read. The rest is shown.",
    range: (from: string, to: string) => `It must be a whole number from ${from} to ${to}.`,
    choices: (choices: string) => `It must be one of: ${choices}.`,
    badValue: "This value is not understood.",
    saveChart: (title: string, format: string) => `Save “${title}” as ${format}`,
    chartFailed: "The chart could not be loaded.",
  },
  {
    damagedLink: "リンクの一部が読めませんでした。読めた部分を表示しています。",
    range: (from, to) => `${from}から${to}までの整数にしてください。`,
    choices: (choices) => `次のどれかにしてください：${choices}`,
    badValue: "この値は使えません。",
    saveChart: (title, format) => `「${title}」を${format}で保存`,
    chartFailed: "グラフを読み込めませんでした。",
  },
);
