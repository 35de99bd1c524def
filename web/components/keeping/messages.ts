import { messages } from "../../i18n/language.ts";

export const t = messages(
  {
    export: "Export",
    exporting: "Exporting…",
    unloaded: "The export could not be loaded. Check the connection, and try again.",
    shelves: { games: "saved games", reviews: "reviews", missed: "missed problems", answers: "practice answers" },
    unread: (shelves: string) =>
      `The file is incomplete: the browser would not read your ${shelves}. Keep any earlier file, reload, and export again.`,
    mayBeCleared:
      "This browser hasn't agreed to keep your data, and may clear it; Safari does after seven days without a visit. An exported file is safe.",
  },
  {
    export: "書き出す",
    exporting: "書き出し中…",
    unloaded: "書き出し機能を読み込めませんでした。接続を確認して、もう一度お試しください。",
    shelves: { games: "対局", reviews: "検討", missed: "間違えた問題", answers: "練習の記録" },
    unread: (shelves) =>
      `ブラウザが${shelves}を読み出せなかったため、このファイルは不完全です。以前のファイルは残したまま、再読み込みして書き出し直してください。`,
    mayBeCleared:
      "このブラウザはデータの保持を保証していないため、消されることがあります（Safariは7日間開かないと消去します）。ファイルに書き出しておくと安全です。",
  },
);
