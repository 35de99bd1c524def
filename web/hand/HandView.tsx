import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { haisai, randomSeed } from "../client/module.ts";
import { Alert } from "../components/controls.tsx";
import { DamagedLink } from "../components/DamagedLink.tsx";
import { canRedo, canUndo, redo, undo } from "../state/address.ts";
import { Felt } from "./Felt.tsx";
import styles from "./HandView.module.css";
import handStyles from "./hand.module.css";
import { HandField, SuitOffer } from "./input/HandField.tsx";
import { Panels } from "./input/Panels.tsx";
import { Picker } from "./input/Picker.tsx";
import { usePastedLog } from "./input/pasted-log.ts";
import { chooseTarget, chosenTarget, HAND, pickerOpen } from "./input/targets.ts";
import { details, detailsFailed, loadTheRest } from "./later.ts";
import { t } from "./messages.ts";
import { Notices } from "./Notices.tsx";
import { ShareMenu } from "./share/ShareMenu.tsx";
import { useAdviser } from "./state/adviser.ts";
import { withNewHand } from "./state/changes.ts";
import { complaint, type HandState, handState, moment } from "./state/store.ts";

function HistoryButton({
  name,
  isOn,
  onClick,
}: {
  name: "undo" | "redo";
  isOn: boolean;
  onClick(): void;
}): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${handStyles[name]}`}
      aria-label={t[name]}
      title={t[name]}
      disabled={!isOn}
      onClick={onClick}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d="M5.5 2.5 2.5 5.5l3 3M2.5 5.5h7a4 4 0 0 1 0 8h-3" />
      </svg>
    </button>
  );
}

function EditButtons({ state }: { state: HandState }): JSX.Element {
  const start = (hand: string): void => {
    state.act(() => withNewHand(state, { hand }));
    chooseTarget(HAND);
  };
  return (
    <>
      <HistoryButton name="undo" isOn={canUndo.value} onClick={undo} />
      <HistoryButton name="redo" isOn={canRedo.value} onClick={redo} />
      <button type="button" class="button" onClick={() => start("")}>
        {t.clear}
      </button>
      <button
        type="button"
        class="button"
        onClick={() => start(haisai.randomHand({ seed: randomSeed(), rules: state.layout.rules }))}
      >
        {t.random}
      </button>
    </>
  );
}

/** Gives way to a newer error. */
function LinkDamage({ state }: { state: HandState }): JSX.Element {
  return (
    <DamagedLink
      damage={complaint.value ? [] : state.damage}
      remedy={({ key, text }) => (key === "q" || key === "p") && <SuitOffer state={state} text={text} />}
    />
  );
}

/** A browser remembers that a script failed to load, so only a reload tries it again. */
function Awaited(): JSX.Element {
  if (!detailsFailed.value) return <div class={handStyles.awaited} />;
  return (
    <Alert>
      <p>{t.loadFailed}</p>
      <button type="button" class="button" onClick={() => location.reload()}>
        {t.reload}
      </button>
    </Alert>
  );
}

/** Whoever turns to the results wants to see them. A button there that needs the picker opens it again. */
function putPickerAway(): void {
  if (chosenTarget.peek() === HAND) pickerOpen.value = false;
}

export function HandView(): JSX.Element {
  const state = handState.value;
  const Results = details.value?.Results;
  useEffect(loadTheRest, []);
  useAdviser(state.question);
  usePastedLog();
  useLayoutEffect(() => {
    // A decision is opened to be read, and on a phone the picker would cover its rows.
    const isDecision =
      state.turn && (state.layout.drawn || state.entered.offer || state.entered.tilesLeft !== undefined);
    if (isDecision && !state.isExample) pickerOpen.value = false;
  }, []);
  return (
    <div class={styles.handView}>
      <button type="button" class={`button ${styles.skip}`} onClick={() => document.getElementById("results")?.focus()}>
        {t.skip}
      </button>
      <Felt state={state} />
      <div class={handStyles.toolbar}>
        <HandField state={state} />
        <div class={handStyles.toolbarButtons}>
          <EditButtons state={state} />
          <ShareMenu state={state} />
        </div>
        <LinkDamage state={state} />
      </div>
      <div class={`stack ${styles.inputs}`} data-part="inputs">
        <Picker state={state} />
        <Panels state={state} />
      </div>
      <section id="results" class="stack" aria-label={t.results} tabIndex={-1} onClickCapture={putPickerAway}>
        <Notices state={state} last={moment.value} />
        {Results ? <Results state={state} /> : <Awaited />}
      </section>
    </div>
  );
}
