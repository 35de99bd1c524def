import { messages } from "../../i18n/language.ts";

export const t = messages(
  {
    copyLink: "Copy link",
    more: "More ways to share",
    copyLinkInLanguage: "Copy a link that opens in English",
    copyText: "Copy the result as text",
    saveImage: "Save as PNG",
    copyImage: "Copy as an image",
    tenhou: "Open in Tenhou's calculator",
  },
  {
    copyLink: "リンクをコピー",
    more: "ほかの共有方法",
    copyLinkInLanguage: "日本語で開くリンクをコピー",
    copyText: "結果を文字でコピー",
    saveImage: "PNGで保存",
    copyImage: "画像をコピー",
    tenhou: "天鳳の牌理で開く",
  },
);
