import { messages } from "../i18n/language.ts";

export const t = messages(
  {
    unloaded: "The part of the page that does this work could not be loaded. Check the connection.",
    silent: "The calculation has stopped answering. Nothing that you entered is lost.",
    crashed: "The calculation stopped, perhaps for lack of memory. Nothing that you entered is lost.",
    retry: "Try again",
  },
  {
    unloaded: "この計算に必要なファイルを読み込めませんでした。通信状態を確認してください。",
    silent: "計算が応答しなくなりました。入力した内容は残っています。",
    crashed: "計算が止まりました。メモリ不足の可能性があります。入力した内容は残っています。",
    retry: "もう一度試す",
  },
);
