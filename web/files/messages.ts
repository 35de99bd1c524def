import { messages } from "../i18n/language.ts";

export const t = messages(
  { copied: "Copied", copyFailed: "The browser did not allow copying." },
  { copied: "コピーしました", copyFailed: "ブラウザがコピーを許可しませんでした。" },
);
