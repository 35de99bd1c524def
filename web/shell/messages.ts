import { messages } from "../i18n/language.ts";

export const t = messages(
  {
    views: { hand: "Hand", play: "Play", review: "Review", practice: "Practice", tenhou: "Tenhou odds", utakaze: "Utakaze" },
    titles: { hand: "Mahjong hand calculator", play: "Play mahjong", review: "Review a game", practice: "Mahjong practice", tenhou: "The odds of a tenhou", utakaze: "Utakaze dice odds" },
    navigation: "Views",
    otherLanguage: "日本語",
    loading: "Loading…",
    loadFailed:
      "The calculator could not be loaded. Check the connection, and that the browser is recent enough to run WebAssembly with SIMD.",
    crashed: "Something went wrong in this view. Your input is kept in the address.",
    reload: "Reload",
    update: "A new version is ready. Reloading keeps what the address holds.",
    unknownView: (name: string) => `The link asks for a view “${name}”, which doesn't exist. This is the Hand view.`,
    theme: "Theme",
    themes: { auto: "Auto", light: "Light", dark: "Dark" },
    indices: "Latin indices on tiles",
    credit: "Everything is computed on this device. Tile art by FluffyStuff (CC0).",
  },
  {
    views: { hand: "手牌", play: "対局", review: "牌譜検討", practice: "練習", tenhou: "天和の確率", utakaze: "ウタカゼ" },
    titles: { hand: "麻雀の手牌計算", play: "麻雀の対局", review: "牌譜の検討", practice: "麻雀の練習問題", tenhou: "天和の確率", utakaze: "ウタカゼの判定確率" },
    navigation: "画面",
    otherLanguage: "English",
    loading: "読み込み中…",
    loadFailed:
      "計算モジュールを読み込めませんでした。通信状態と、ブラウザが WebAssembly（SIMD）に対応しているかを確認してください。",
    crashed: "この画面で問題が起きました。入力内容はアドレスに残っています。",
    reload: "再読み込み",
    update: "新しい版があります。再読み込みしても、アドレスにある入力は残ります。",
    unknownView: (name) => `リンクにある「${name}」という画面はありません。手牌の画面を表示します。`,
    theme: "テーマ",
    themes: { auto: "自動", light: "ライト", dark: "ダーク" },
    indices: "牌に英数字を添える",
    credit: "計算はすべてこの端末で行います。牌の絵：FluffyStuff（CC0）。",
  },
);
