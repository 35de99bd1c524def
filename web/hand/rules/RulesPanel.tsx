import type { Rules } from "haisai";
import type { JSX } from "preact";
import { Segmented, Switch } from "../../components/controls.tsx";
import { Fold } from "../../components/Fold.tsx";
import { presetName } from "../../i18n/rules.ts";
import { GAME_RULES, HAND_RULES, presetOf, presets, presetsFor, RULES } from "../../state/rules-link.ts";
import styles from "../input/entries.module.css";
import type { HandState } from "../state/store.ts";
import { t } from "./messages.ts";

interface RuleProps {
  name: keyof Rules;
  rules: Rules;
  onChange(rules: Rules): void;
}

/** A switch, a few choices or a number, as the rule's parameter has it. */
function Rule({ name, rules, onChange }: RuleProps): JSX.Element {
  const [label, help] = t.switches[name];
  const value = rules[name];
  const set = (chosen: unknown): void => onChange({ ...rules, [name]: chosen });
  if (typeof value === "boolean") return <Switch label={label} note={help} checked={value} onChange={set} />;
  const choices = RULES[name].allowed?.({}) as readonly (string | number)[] | undefined;
  return (
    <div>
      {choices ? (
        <Segmented
          label={label}
          choices={choices.map((each) => ({ value: each, label: t.choices[each] ?? each }))}
          value={value}
          onChange={set}
        />
      ) : (
        <label class={`row ${styles.ruleNumber}`}>
          {label}
          <input
            class="field"
            type="number"
            value={value}
            onChange={({ currentTarget }) => {
              const typed = currentTarget.valueAsNumber;
              // A refused number leaves the rule as it was.
              currentTarget.value = String(value);
              if (!Number.isNaN(typed)) set(typed);
            }}
          />
        </label>
      )}
      <small>{help}</small>
    </div>
  );
}

function RuleList({ of, state }: { of: object; state: HandState }): JSX.Element {
  return (
    <>
      {(Object.keys(of) as (keyof Rules)[]).map((name) => (
        <Rule key={name} name={name} rules={state.layout.rules} onChange={state.chooseRules} />
      ))}
    </>
  );
}

/** The same site's rules for that many players, or else the first that there are. */
function rulesFor(players: number, now: Rules): Rules {
  const siteOf = (key: string | undefined) => key?.replace(/-3$/, "");
  const offered = presetsFor(players);
  return (offered.find(({ key }) => siteOf(key) === siteOf(presetOf(now)?.key)) ?? offered[0])?.rules ?? now;
}

export function RulesPanel({ state }: { state: HandState }): JSX.Element {
  const { rules } = state.layout;
  return (
    <>
      <Segmented
        label={t.switches.players[0]}
        choices={[4, 3].map((value) => ({ value, label: t.players(value) }))}
        value={rules.players}
        onChange={(players) => state.chooseRules(rulesFor(players, rules))}
      />
      <Segmented<string>
        label={t.preset}
        hideLabel
        choices={presetsFor(rules.players).map(({ key }) => ({ value: key, label: presetName(key) }))}
        value={presetOf(rules)?.key ?? ""}
        onChange={(chosen) => state.chooseRules(presets().find(({ key }) => key === chosen)?.rules ?? rules)}
      />
      <small>{t.saved}</small>
      {rules.players === 3 && <Rule name="tsumoLoss" rules={rules} onChange={state.chooseRules} />}
      <RuleList of={HAND_RULES} state={state} />
      <Fold summary={t.ofTheGame}>
        <RuleList of={GAME_RULES} state={state} />
      </Fold>
    </>
  );
}
