import type { RulePreset } from "haisai";
import type { JSX } from "preact";
import { Fold } from "../../components/Fold.tsx";
import { presetName } from "../../i18n/rules.ts";
import { link } from "../link.ts";
import { playerNamed, recurringNames, remember, shownName } from "../players.ts";
import { setPlayer } from "../shelving.ts";
import styles from "./Filters.module.css";
import { type Filter, type Listed, presetKeyOf } from "./listing.ts";
import { t } from "./messages.ts";

/** Those who are in the most games. */
const NAMES_OFFERED = 30;

const presetText = (key: string): string =>
  presetName(key === "custom" ? undefined : (key as RulePreset["key"])) ?? key;

interface FiltersProps {
  /** Before filtering. */
  entries: readonly Listed[];
  filter: Filter;
}

/** Closed, it still names each filter that is on. */
export function Filters({ entries, filter }: FiltersProps): JSX.Element {
  const { name, from, to, preset, players } = filter;
  const set = (changes: Partial<Filter>): void => link.set(changes, { replace: true });
  const chooseName = (chosen: string | undefined): void => {
    for (const { id, entry } of chosen ? entries : []) {
      const player = playerNamed(entry, chosen as string);
      if (player === undefined) continue;
      remember(entry, player);
      if (player !== entry.player) void setPlayer(id, player);
    }
    set({ name: chosen });
  };
  const select = (
    label: string,
    value: string | undefined,
    all: readonly string[],
    text: (each: string) => string,
    choose: (each: string | undefined) => void,
  ): JSX.Element => (
    <label>
      <small>{label}</small>
      <select
        class="field"
        value={value ?? ""}
        onChange={({ currentTarget }) => choose(currentTarget.value || undefined)}
      >
        <option value="">{t.any}</option>
        {[...new Set([...all, ...(value ? [value] : [])])].map((each) => (
          <option key={each} value={each}>
            {text(each)}
          </option>
        ))}
      </select>
    </label>
  );
  const playersText = (count: string | number): string => t.players[Number(count) as 3 | 4];
  const chosen = [
    name && shownName(name),
    from && t.since(from),
    to && t.until(to),
    preset && presetText(preset),
    players && playersText(players),
  ];
  const summary = (
    <>
      {t.filter} <small>{chosen.filter(Boolean).join(" · ")}</small>
    </>
  );
  return (
    <Fold class={styles.filters} summary={summary}>
      <div>
        {select(
          t.player,
          name,
          recurringNames(entries.map(({ entry }) => entry)).slice(0, NAMES_OFFERED),
          shownName,
          chooseName,
        )}
        {select(
          t.rules,
          preset,
          entries.map(({ entry }) => presetKeyOf(entry)),
          presetText,
          (each) => set({ preset: each }),
        )}
        {select(t.playerCount, players?.toString(), ["4", "3"], playersText, (each) =>
          set({ players: each ? Number(each) : undefined }),
        )}
        {(["from", "to"] as const).map((end) => (
          <label key={end}>
            <small>{t[end]}</small>
            <input
              class="field"
              type="date"
              max="9999-12-31"
              value={filter[end] ?? ""}
              onChange={({ currentTarget }) => set({ [end]: currentTarget.value || undefined })}
            />
          </label>
        ))}
      </div>
    </Fold>
  );
}
