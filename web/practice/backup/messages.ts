import { messages } from "../../i18n/language.ts";

const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? "" : "s"}`;

export const t = messages(
  {
    title: "Export and import",
    help: "Your practice, games, reviews and settings stay on this device. One file carries them all to another; importing adds to what is there.",
    import: "Import…",
    working: "Importing…",
    imported: (added: number, kept: number, settings: number) =>
      `Imported ${counted(added, "item")} and ${counted(settings, "setting")}.${kept > 0 ? ` Already here: ${kept}.` : ""}`,
    faults: {
      failed: (count: number) => `The browser would not save ${counted(count, "item")}; keep the file.`,
      damaged: (count: number) => `Left out ${counted(count, "damaged item")}.`,
      newer: (count: number) => `Left out ${counted(count, "item")} from a newer version of Haisai.`,
    },
    refusals: (megabytes: number) => ({
      "too-large": `This file has a line of more than ${megabytes} MB, which no export has.`,
      unreadable: "The browser could not read this file.",
      "cut-short": "This export is damaged or cut short.",
      "no-backup":
        "This file is not an export of Haisai's, which is JSON in UTF-8, gzipped or not. A game's log opens in Review.",
      unloaded: "The import could not be loaded. Check the connection, and try again.",
      newer: "This export is from a newer version of Haisai. Reload the page to update it.",
    }),
    unchanged: "Nothing was changed.",
  },
  {
    title: "データの書き出し・読み込み",
    help: "練習の記録、対局、検討、設定はこの端末だけに保存されます。1つのファイルで別の端末に移せます。読み込んでも、今あるデータは消えません。",
    import: "読み込む…",
    working: "読み込み中…",
    imported: (added, kept, settings) =>
      `データ${added}件と設定${settings}件を読み込みました。${kept > 0 ? `${kept}件はすでにあります。` : ""}`,
    faults: {
      failed: (count) => `${count}件はブラウザに保存できませんでした。ファイルは残しておいてください。`,
      damaged: (count) => `壊れている${count}件は読み込みませんでした。`,
      newer: (count) => `新しい版の牌賽で作られた${count}件は読み込みませんでした。`,
    },
    refusals: (megabytes) => ({
      "too-large": `1行が${megabytes} MBを超えるファイルは読み込めません。`,
      unreadable: "ブラウザがこのファイルを読めませんでした。",
      "cut-short": "このファイルは壊れているか、途中で切れています。",
      "no-backup": "牌賽から書き出したファイル（UTF-8のJSON）ではありません。牌譜は「牌譜検討」で開けます。",
      unloaded: "読み込み機能を取得できませんでした。接続を確認して、もう一度お試しください。",
      newer: "新しい版の牌賽で書き出したファイルです。ページを再読み込みして更新してください。",
    }),
    unchanged: "データは変更していません。",
  },
);
