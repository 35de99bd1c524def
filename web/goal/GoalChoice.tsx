import type { InputError, PlaceGoal, RankedRooms, Rules } from "haisai";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { goalLabel, rankName, roomAndRank, roomName } from "../board/goal/label.ts";
import { t } from "../board/goal/messages.ts";
import { attempt, haisai } from "../client/module.ts";
import { Alert } from "../components/controls.tsx";
import { refusalCause } from "../i18n/refusals.ts";
import { DEFAULT_GOAL, goalOf, nameOfGoal } from "../state/goal.ts";
import styles from "./GoalChoice.module.css";

type Kind = keyof typeof t.kinds;

/** Where a site's choice starts: most of its keen players are about here. */
const FIRST_RANKS = { tenhou: "tokujou-dan-4", "mahjong-soul": "gold-expert-1" };

interface GoalChoiceProps {
  /** Undefined is the default. */
  name: string | undefined;
  rules: Partial<Rules> | undefined;
  onChange(name: string | undefined): void;
}

interface SelectProps {
  label: string;
  value: string;
  options: readonly string[];
  text(option: string): string | undefined;
  onChange(option: string): void;
}

function Select({ label, value, options, text, onChange }: SelectProps): JSX.Element {
  return (
    <label>
      <small>{label}</small>
      <select class="field" value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {options.map((option) => (
          <option key={option} value={option}>
            {text(option)}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Figures that are no goal stay in their fields, and the goal stays as it was. */
function OwnFigures({ goal, rules, onChange }: Omit<GoalChoiceProps, "name"> & { goal: PlaceGoal }): JSX.Element {
  const [draft, setDraft] = useState<{ texts: string[]; error: InputError }>();
  const texts = draft?.texts ?? [...goal.places, goal.perThousand ?? 0].map(String);
  const change = (place: number, text: string): void => {
    const next = texts.with(place, text.normalize("NFKC").replace("−", "-").trim());
    const { value, error } = attempt(() =>
      haisai.readGoal(`${next.slice(0, -1).join("_")}~${next.at(-1) || 0}`, rules),
    );
    setDraft(error && { texts: next, error });
    if (value) onChange(nameOfGoal(value));
  };
  return (
    <>
      {texts.map((text, place) => (
        <label key={place} class={styles.figure}>
          <small>{place < goal.places.length ? t.place(place + 1) : t.perThousand}</small>
          <input
            class="field"
            value={text}
            size={4}
            onChange={({ currentTarget }) => change(place, currentTarget.value)}
          />
        </label>
      ))}
      {draft && <Alert>{refusalCause(draft.error)}</Alert>}
    </>
  );
}

export function GoalChoice({ name: wanted, rules, onChange }: GoalChoiceProps): JSX.Element {
  const { name, goal } = goalOf(wanted, rules);
  const ranked = roomAndRank(name);
  const site: RankedRooms | undefined = haisai
    .rankedRooms(rules)
    .find(({ rooms }) => rooms.includes(ranked?.room ?? ""));
  const kind = site?.site ?? (Object.hasOwn(t.kinds, name) ? (name as Kind) : "own");
  const choose = (chosen: Kind): void => {
    if (chosen === "tenhou" || chosen === "mahjong-soul") onChange(FIRST_RANKS[chosen]);
    else if (chosen === "own") onChange(nameOfGoal(typeof goal === "string" ? haisai.readGoal("place", rules) : goal));
    else onChange(chosen === DEFAULT_GOAL ? undefined : chosen);
  };
  return (
    <div class={styles.goalChoice}>
      <Select
        label={t.goal}
        value={kind}
        options={Object.keys(t.kinds).filter((each) => each !== "points" || kind === "points")}
        text={(each) => t.kinds[each as Kind]}
        onChange={(each) => choose(each as Kind)}
      />
      {site && ranked && (
        <>
          <Select
            label={t.room}
            value={ranked.room}
            options={site.rooms}
            text={roomName}
            onChange={(room) => onChange(`${room}-${ranked.rank}`)}
          />
          <Select
            label={t.rank}
            value={ranked.rank}
            options={site.ranks}
            text={rankName}
            onChange={(rank) => onChange(`${ranked.room}-${rank}`)}
          />
        </>
      )}
      {kind === "own" && <OwnFigures goal={goal as PlaceGoal} rules={rules} onChange={onChange} />}
      <p class="note">
        {wanted && wanted !== name && `${t.unfit(rules?.players ?? 4)} `}
        {kind !== "own" && typeof goal === "object" ? `pt: ${goalLabel(nameOfGoal(goal))}` : t.help}
      </p>
    </div>
  );
}
