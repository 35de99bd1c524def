import { messages } from "../i18n/language.ts";

export const t = messages(
  { example: "See an example", reference: "Yaku and terms" },
  { example: "例を見る", reference: "役と用語の一覧" },
);
