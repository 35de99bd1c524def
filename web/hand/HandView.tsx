import "./hand.css";
import { Fragment, type JSX } from "preact";
import { haisai, randomSeed } from "../core/module.ts";
import { canUndo, undo } from "../state/address.ts";
import { Examples } from "./input/Examples.tsx";
import { HandField } from "./input/HandField.tsx";
import { HandTiles } from "./input/HandTiles.tsx";
import { t as input } from "./input/messages.ts";
import { ownTargets } from "./input/own-targets.tsx";
import { Picker } from "./input/Picker.tsx";
import { TablePanel } from "./input/TablePanel.tsx";
import { chooseTarget } from "./input/targets.ts";
import { LinkProblems } from "./LinkProblems.tsx";
import { efficiencyColumns } from "./results/columns.tsx";
import { t } from "./results/messages.ts";
import { Results } from "./results/Results.tsx";
import { VerdictLine } from "./results/VerdictLine.tsx";
import { useSafety } from "./safety/index.tsx";
import { useScore } from "./score/index.tsx";
import { resultText } from "./share/result-text.ts";
import { ShareMenu } from "./share/ShareMenu.tsx";
import { type HandState, handState, startHand } from "./state/store.ts";
import { useValue } from "./value/index.tsx";

function EditButtons({ state }: { state: HandState }): JSX.Element {
  const clear = (): void => {
    startHand("");
    chooseTarget("hand");
  };
  return (
    <>
      <button type="button" class="button" disabled={!canUndo.value} onClick={undo}>
        {input.undo}
      </button>
      <button type="button" class="button" onClick={clear}>
        {input.clear}
      </button>
      <button
        type="button"
        class="button"
        onClick={() => startHand(haisai.randomHand({ seed: randomSeed(), rules: state.layout.rules }))}
      >
        {input.random}
      </button>
    </>
  );
}

export function HandView(): JSX.Element {
  const state = handState.value;
  const extensions = [useScore(state), useValue(state), useSafety(state)];
  const columns = [
    ...efficiencyColumns(state.analysis?.discards ?? []),
    ...extensions.flatMap((each) => each.columns ?? []),
  ];
  const targets = [...ownTargets(state), ...extensions.flatMap((each) => each.targets ?? [])];
  return (
    <div class="hand-view">
      <button type="button" class="button skip" onClick={() => document.getElementById("results")?.focus()}>
        {t.skip}
      </button>
      <div class="felt">
        <HandTiles layout={state.layout} />
        <VerdictLine state={state} extensions={extensions} />
      </div>
      <div class="toolbar">
        <HandField state={state} />
        <div class="toolbar-buttons">
          <EditButtons state={state} />
          <ShareMenu state={state} text={() => resultText(state, columns, extensions)} />
        </div>
        <LinkProblems problems={state.problems} />
      </div>
      <div class="stack inputs">
        <Picker targets={targets} layout={state.layout} />
        <TablePanel state={state} />
        {extensions.toReversed().map((extension, place) => (
          <Fragment key={place}>{extension.panel}</Fragment>
        ))}
        <Examples />
      </div>
      <Results state={state} columns={columns} extensions={extensions} />
    </div>
  );
}
