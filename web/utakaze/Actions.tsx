// The player's own choice: copy its command for the dice bot, or roll here.

import type { UtakazeChoice, UtakazeCommand } from "haisai";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { haisai, randomSeed } from "../client/module.ts";
import { Segmented } from "../components/controls.tsx";
import { Term } from "../components/Term.tsx";
import { copyText } from "../files/clipboard.ts";
import actionsStyles from "./actions.module.css";
import { t } from "./messages.ts";
import { CHOICES, change, type State } from "./state.ts";
import { Thrown } from "./Thrown.tsx";
import utakazeStyles from "./utakaze.module.css";

function commandFor({ mode, dice, face, target }: State, choice: UtakazeChoice): UtakazeCommand {
  return { dice, face: choice === "call" ? face : undefined, ...(mode === "check" ? { target } : { opposed: true }) };
}

export function Actions({ state, choice }: { state: State; choice: UtakazeChoice }): JSX.Element {
  const mine = commandFor(state, choice);
  const theirs = state.mode === "opposed" ? commandFor({ ...state, dice: state.against }, state.their) : undefined;
  const written = haisai.utakazeCommand(mine);
  const { botOpposedDice } = haisai.utakazeLimits();
  // A roll lasts until the question changes.
  const question = JSON.stringify([mine, theirs, state.nomatch]);
  const [rolled, setRolled] = useState<{ question: string; seed: number }>();
  if (rolled && rolled.question !== question) setRolled(undefined);
  return (
    <>
      <div class={`${utakazeStyles.action} ${actionsStyles.choice}`}>
        <Segmented
          label={t.actions.rollAs}
          hideLabel
          choices={CHOICES.map((value) => ({ value, label: t.shortChoices[value] }))}
          value={choice}
          onChange={(roll) => change({ roll })}
        />
        <span class={actionsStyles.dragon}>
          <Term help={t.actions.faceHelp}>{t.actions.face}</Term>
          <select
            class="field"
            aria-label={t.actions.face}
            value={state.face}
            onChange={(event) => change({ face: Number(event.currentTarget.value) })}
          >
            {t.actions.faces.map((name, index) => (
              <option key={name} value={index + 1}>
                {index + 1} {name}
              </option>
            ))}
          </select>
        </span>
      </div>
      <div class={actionsStyles.roller}>
        <div class={utakazeStyles.action}>
          <button type="button" class="button primary" onClick={() => setRolled({ question, seed: randomSeed() })}>
            {t.actions.roll}
          </button>
          <button type="button" class={`button ${actionsStyles.copy}`} onClick={() => copyText(written)}>
            <span>{t.actions.copy}</span> <code>{written}</code>
          </button>
        </div>
        <div id="roll" role="status">
          {rolled?.question === question && (
            <Thrown key={rolled.seed} mine={mine} theirs={theirs} seed={rolled.seed} noMatch={state.nomatch} />
          )}
        </div>
      </div>
      {theirs && state.dice > botOpposedDice && <p class="note">{t.actions.botLimit(botOpposedDice)}</p>}
    </>
  );
}
