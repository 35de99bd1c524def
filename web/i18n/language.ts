import { computed } from "@preact/signals";
import { forgetLinkLanguage, linkLanguage } from "../state/address.ts";
import { savedLanguage } from "../state/settings.ts";

export type Language = "en" | "ja";

/** The link's language, else the one last chosen here, else the browser's first that the page speaks. */
export const language = computed<Language>(() => {
  const wishes = [linkLanguage.value, savedLanguage.value, ...navigator.languages.map((tag) => tag.slice(0, 2))];
  return wishes.find((wish) => wish === "en" || wish === "ja") ?? "en";
});

export function chooseLanguage(chosen: Language): void {
  savedLanguage.value = chosen;
  forgetLinkLanguage();
}

/**
 * A table of wording that always reads in the current language; the type checker keeps `ja` complete.
 * Each folder keeps its wording in its `messages.ts`.
 */
export function messages<Wording extends object>(en: Wording, ja: NoInfer<Wording>): Wording {
  return new Proxy(en, { get: (_, key) => Reflect.get(language.value === "ja" ? ja : en, key) });
}
