import type { Position } from "haisai";
import type { JSX } from "preact";
import { seatsOf } from "../../board/winds.ts";
import { haisai } from "../../client/module.ts";
import { Segmented, Switch } from "../../components/controls.tsx";
import { Term } from "../../components/Term.tsx";
import { playerLabel, windLabel } from "../../i18n/tiles.ts";
import { MisfitNote } from "../Notices.tsx";
import { afterChange } from "../state/changes.ts";
import type { HandState } from "../state/store.ts";
import { TurnSlider } from "../value/TurnSlider.tsx";
import { DraftField } from "./DraftField.tsx";
import { Entry } from "./Entry.tsx";
import entriesStyles from "./entries.module.css";
import { t } from "./messages.ts";
import { Norths } from "./Norths.tsx";
import styles from "./SituationPanel.module.css";

interface Props {
  state: HandState;
}

export function WindChoices({ state: { layout, change } }: Props): JSX.Element {
  const winds = seatsOf(layout.rules.players).map((value) => ({ value, label: windLabel(value) }));
  return (
    <>
      <Segmented
        label={t.round}
        choices={winds}
        value={layout.round}
        onChange={(round) => change({ set: { round } })}
      />
      <Segmented
        label={t.seat}
        choices={winds}
        value={layout.seat}
        onChange={(other) => change({ edit: { type: "swap", seat: layout.seat, other } })}
      />
    </>
  );
}

interface NumberProps extends Props {
  label: string;
  value: number | undefined;
  usual: number;
  /** Gets undefined for an empty field. */
  set(value: number | undefined): Partial<Position>;
}

export function NumberField({ state, label, value, usual, set }: NumberProps): JSX.Element {
  return (
    <DraftField
      isNumber
      label={label}
      placeholder={String(usual)}
      value={String(value ?? "")}
      read={(text) => afterChange(state, { set: set(text ? Number(text) : undefined) })}
    />
  );
}

export function Counter({ state, name }: Props & { name: "honba" | "sticks" | "tilesLeft" }): JSX.Element {
  const [label, help] = t.counters[name];
  const usual = {
    honba: 0,
    sticks: haisai.winnings({ ...state.position, sticks: undefined }).sticks,
    tilesLeft: (state.advice ?? state.layout).tilesLeft,
  }[name];
  return (
    <div class={styles.counter}>
      <Term entry={name === "tilesLeft" ? undefined : name} help={help}>
        {label}
      </Term>
      <NumberField
        state={state}
        label={label}
        value={state.entered[name]}
        usual={usual}
        set={(value) => ({ [name]: value })}
      />
    </div>
  );
}

function Scores({ state }: Props): JSX.Element {
  const { scores } = state.layout;
  return (
    <div class={entriesStyles.scores}>
      <span>
        <Term help={t.scoresHelp}>{t.scores}</Term>
        {state.entered.scores && (
          <button type="button" class="button quiet" onClick={() => state.change({ set: { scores: undefined } })}>
            {t.levelScores}
          </button>
        )}
      </span>
      {seatsOf(state.layout.rules.players).map((seat) => (
        <div key={seat} class={styles.counter}>
          <small>{playerLabel(seat)}</small>
          <NumberField
            state={state}
            label={t.scoreOf(windLabel(seat))}
            value={state.entered.scores?.[seat]}
            usual={scores[seat] ?? 0}
            set={(value) => ({ scores: { ...scores, [seat]: value ?? scores[seat] } })}
          />
        </div>
      ))}
    </div>
  );
}

/** Only a link from a game brings these. */
function LastMove({ state: { entered, change } }: Props): JSX.Element | null {
  const fields = ["offer", "justCalled", "replacement", "declaring", "ippatsu"] as const;
  if (!fields.some((field) => entered[field])) return null;
  const forget = (): unknown => change({ set: Object.fromEntries(fields.map((field) => [field, undefined])) });
  return (
    <div class="row">
      <button type="button" class="button" onClick={forget}>
        {t.forgetMoment}
      </button>
      <small>{t.forgetMomentHelp}</small>
    </div>
  );
}

export function SituationPanel({ state }: Props): JSX.Element {
  return (
    <>
      <WindChoices state={state} />
      <Segmented
        label={t.roundNumber}
        choices={seatsOf(state.layout.rules.players).map((_, place) => ({ value: place + 1, label: place + 1 }))}
        value={state.entered.roundNumber ?? 1}
        onChange={(roundNumber) => state.change({ set: { roundNumber } })}
      />
      {state.turn && state.entered.tilesLeft === undefined && <TurnSlider state={state} turn={state.turn} />}
      {(["dora", "river", "passed", "seen"] as const).map((field) => (
        <Entry key={field} state={state} target={{ field }} />
      ))}
      <Norths state={state} />
      <MisfitNote misfit={state.misfit} />
      <div class={entriesStyles.counters}>
        {(["honba", "sticks", "tilesLeft"] as const).map((name) => (
          <Counter key={name} state={state} name={name} />
        ))}
      </div>
      <Scores state={state} />
      <LastMove state={state} />
      <Switch
        label={t.standardOnly}
        note={t.standardOnlyNote}
        checked={state.standardOnly}
        onChange={(standardOnly) => state.change({ standardOnly })}
      />
    </>
  );
}
