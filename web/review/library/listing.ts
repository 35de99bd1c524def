// The kept games as a list, the latest played first, and the link's filters on it.
import { useEffect, useMemo, useState } from "preact/hooks";
import { language } from "../../i18n/language.ts";
import type { ValuesOf } from "../../state/link.ts";
import { catalogue, presentId, tidy } from "../../state/review-filing.ts";
import type { KeptRecord, ReviewEntry } from "../../state/reviews.ts";
import { presetOf } from "../../state/rules-link.ts";
import { savedGoal } from "../../state/settings.ts";
import type { Unreadable } from "../../state/versions.ts";
import type { link } from "../link.ts";
import { t } from "../messages.ts";
import { playerNamed } from "../players.ts";
import { keptRecord, loadParts } from "../shelving.ts";

export interface Listed {
  id: string;
  entry: ReviewEntry;
  /** Of the entry's player, by this adviser and under the present goal. */
  result: KeptRecord | undefined;
}

export interface Listing {
  entries: Listed[];
  unreadable: [string, Unreadable][];
}

export const titleOf = ({ origin, fileName }: ReviewEntry): string => fileName || t.origins[origin];
export const timeOf = ({ about, time }: ReviewEntry): number => about?.time ?? time;

/** "2026-12-25", by the device's clock. */
export function dayOf(entry: ReviewEntry): string {
  const date = new Date(timeOf(entry));
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => `${part}`.padStart(2, "0")).join("-");
}

export const dateText = (entry: ReviewEntry): string =>
  new Date(timeOf(entry)).toLocaleDateString(language.value, { dateStyle: "medium" });

const presets = new WeakMap<ReviewEntry, string>();

export function presetKeyOf(entry: ReviewEntry): string {
  if (!presets.has(entry)) presets.set(entry, (entry.about && presetOf(entry.about.rules)?.key) ?? "custom");
  return presets.get(entry) as string;
}

/** These games, or all; it follows every change, in other tabs too. */
export function useListing(ids?: readonly string[]): Listing | "unloaded" | undefined {
  const [parts, setParts] = useState<"loaded" | "unloaded">();
  useEffect(() => {
    loadParts().then(
      () => {
        setParts("loaded");
        return tidy();
      },
      () => setParts("unloaded"),
    );
  }, []);
  const kept = catalogue.listing.value;
  return useMemo(() => {
    if (parts !== "loaded" || !kept) return parts === "unloaded" ? parts : undefined;
    const { items, unreadable } = kept;
    const entries = [...new Set(ids?.flatMap((id) => presentId(id, items) ?? []) ?? items.keys())].map((id) => {
      const entry = items.get(id) as ReviewEntry;
      return { id, entry, result: keptRecord(entry) };
    });
    return {
      entries: entries.sort((one, other) => timeOf(other.entry) - timeOf(one.entry)),
      unreadable: [...unreadable].filter(([id]) => ids?.includes(id) ?? true),
    };
  }, [parts, kept, savedGoal.value]);
}

export type Filter = Pick<ValuesOf<typeof link>, "name" | "from" | "to" | "preset" | "players">;

export const filtered = (entries: readonly Listed[], { name, from, to, preset, players }: Filter): Listed[] =>
  entries.filter(
    ({ entry }) =>
      (!name || playerNamed(entry, name) === entry.player) &&
      (!from || dayOf(entry) >= from) &&
      (!to || dayOf(entry) <= to) &&
      (!preset || presetKeyOf(entry) === preset) &&
      (!players || entry.names.length === players),
  );
