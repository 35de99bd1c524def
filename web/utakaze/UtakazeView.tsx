import type { UtakazeChoice } from "haisai";
import type { JSX } from "preact";
import { haisai } from "../client/module.ts";
import { Segmented, Switch } from "../components/controls.tsx";
import { DamagedLink } from "../components/DamagedLink.tsx";
import { Fold } from "../components/Fold.tsx";
import { announce } from "../components/Toast.tsx";
import { copyText } from "../files/clipboard.ts";
import { linkOf } from "../state/address.ts";
import { Actions } from "./Actions.tsx";
import { CheckAnswer, OpposedAnswer } from "./Answer.tsx";
import { Charts } from "./Charts.tsx";
import { CommandField } from "./CommandField.tsx";
import { ChanceGrids, ComparisonGrid } from "./Grids.tsx";
import { t } from "./messages.ts";
import { Stepper } from "./Stepper.tsx";
import { axisLabels } from "./sheet.ts";
import { axesOf, CHOICES, change, link, MODES, type State } from "./state.ts";
import stepperStyles from "./stepper.module.css";
import utakazeStyles from "./utakaze.module.css";

function Question({ state }: { state: State }): JSX.Element {
  const { columns, rows } = axesOf(state.mode);
  const labels = axisLabels(state);
  const second = state.mode === "check" ? "target" : "against";
  const switchMode = (mode: State["mode"]): void => {
    const most = axesOf(mode).columns.to;
    if (state.dice > most) announce(t.view.capped(most));
    change({ mode, dice: Math.min(state.dice, most) });
  };
  return (
    <>
      <div class={utakazeStyles.action}>
        <Segmented
          label={t.view.mode}
          hideLabel
          choices={MODES.map((value) => ({ value, label: t.view.modes[value] }))}
          value={state.mode}
          onChange={switchMode}
        />
        <button type="button" class="button quiet" onClick={() => copyText(linkOf(link.paramsWith()))}>
          {t.view.link}
        </button>
      </div>
      <div class={stepperStyles.diceSteppers} key={state.mode}>
        <Stepper
          label={labels.columns}
          help={t.help.dice}
          range={columns}
          value={state.dice}
          onChange={(dice) => change({ dice })}
        />
        <Stepper
          label={labels.rows}
          help={state.mode === "check" ? t.help.target : t.help.theirDice}
          range={rows}
          value={state[second]}
          onChange={(value) => change({ [second]: value })}
        />
      </div>
      {state.mode === "opposed" && (
        <Segmented
          label={t.view.their}
          choices={CHOICES.map((value) => ({ value, label: t.choices[value] }))}
          value={state.their}
          onChange={(their) => change({ their })}
        />
      )}
    </>
  );
}

function answerTo(state: State): { advised: UtakazeChoice; answer: JSX.Element } {
  const { dice, target, against, their, nomatch: noMatch } = state;
  if (state.mode === "check") {
    const odds = haisai.utakazeOdds({ dice, target, noMatch });
    return { advised: odds.advised, answer: <CheckAnswer odds={odds} /> };
  }
  const ifThey = (call: boolean) => haisai.utakazeOpposedOdds({ dice }, { dice: against, call }, { noMatch });
  const odds = { normal: ifThey(false), call: ifThey(true) };
  return { advised: odds[their].advised, answer: <OpposedAnswer odds={odds} their={their} /> };
}

export function UtakazeView(): JSX.Element {
  const state = link.values.value;
  const { advised, answer } = answerTo(state);
  const roomy = matchMedia("(width >= 900px)").matches;
  const { show, reach, outcome, col, row } = state;
  const isLinkToGrid = show !== "percent" || reach !== "atleast" || outcome !== "win" || (col ?? row) !== undefined;
  return (
    <div class={utakazeStyles.utakaze}>
      <DamagedLink damage={link.damage.value} />
      <section class={`card stack ${utakazeStyles.tableSide}`} data-part="table-side">
        <Question state={state} />
        {answer}
        {state.nomatch === 1 && <p class="note">{t.view.reading}</p>}
        <Actions state={state} choice={state.roll ?? advised} />
        <CommandField state={state} />
      </section>
      <ComparisonGrid state={state} />
      <div class="card">
        <Switch
          label={t.view.reading}
          note={t.view.readingNote}
          checked={state.nomatch === 1}
          onChange={(on) => change({ nomatch: on ? 1 : 0 })}
        />
      </div>
      <Fold class="card" summary={t.view.tables[state.mode]} startOpen={roomy || isLinkToGrid}>
        <ChanceGrids state={state} />
      </Fold>
      {state.mode === "check" && (
        <Fold class="card" summary={t.view.charts} startOpen={roomy}>
          <Charts state={state} />
        </Fold>
      )}
    </div>
  );
}
