import "./results.css";
import type { Analysis, Form } from "haisai";
import type { JSX } from "preact";
import { keepingFocus } from "../../components/keep-focus.ts";
import { Term } from "../../components/Term.tsx";
import { t as shapes } from "../../table/shape/messages.ts";
import { EnterButton } from "../danger/controls.tsx";
import { DangerMap } from "../danger/DangerMap.tsx";
import { startQuiz } from "../input/Examples.tsx";
import { KanNotice, NineTerminalsNotice } from "../score/Rulings.tsx";
import { ScoreCard } from "../score/ScoreCard.tsx";
import { WaitValueCard } from "../score/WaitValues.tsx";
import type { HandState } from "../state/store.ts";
import { HandValue, WinOrPlayOn } from "../value/cards.tsx";
import type { Answer } from "./answer.ts";
import { Discards } from "./Discards.tsx";
import { t } from "./messages.ts";
import { WinReadings } from "./Readings.tsx";
import { WaitCard } from "./WaitCard.tsx";

function ShantenByForm({ forms }: { forms: Analysis["forms"] }): JSX.Element | null {
  if (forms.sevenPairs === null) return null;
  return (
    <p class="note by-form">
      <span>
        <Term help={t.shantenHelp}>{t.byForm}</Term>
      </span>
      {(Object.entries(forms) as [Form, number][]).map(([form, shanten]) => (
        <span key={form}>
          {shapes.forms[form]} <strong>{shanten > 0 ? shanten : t.shanten(shanten)}</strong>
        </span>
      ))}
    </p>
  );
}

function Quiz({ state }: { state: HandState }): JSX.Element {
  return (
    <div class="card row" data-focus-group>
      {state.hidden && (
        <button
          type="button"
          class="button primary"
          onClick={(event) => keepingFocus(event, () => state.change({ view: { quiz: "shown" } }))}
        >
          {t.showAnswer}
        </button>
      )}
      <button type="button" class="button" onClick={() => startQuiz(state)}>
        {t.nextQuiz}
      </button>
    </div>
  );
}

function Cards({ state, answer }: { state: HandState; answer: Answer }): JSX.Element {
  const { analysis, scoring, search } = answer;
  const { layout, danger, view } = state;
  const win = scoring?.win;
  const kans = scoring?.kans.map((kan) => <KanNotice key={kan.tile} kan={kan} />);
  return (
    <>
      {win && <ScoreCard state={state} win={win} />}
      {scoring?.nineTerminals && <NineTerminalsNotice found={scoring.nineTerminals} />}
      {!win && kans}
      {/* The search knows nothing of how a hand was won, so its figure can't stand beside a score that counts that. */}
      {win && search && !view.win?.length && <WinOrPlayOn tsumo={win.sheet.tsumo} search={search} />}
      {analysis.wins.length > 0 && <WinReadings analysis={analysis} isPart={layout.missing > 0} />}
      {layout.drawn ? <Discards state={state} answer={answer} /> : <WaitCard state={state} analysis={analysis} />}
      {win && kans}
      {scoring?.waits && <WaitValueCard values={scoring.waits} />}
      {search && !layout.drawn && <HandValue state={state} search={search} />}
      {danger ? <DangerMap state={state} danger={danger} /> : !view.quiz && <EnterButton state={state} />}
      <ShantenByForm forms={analysis.forms} />
    </>
  );
}

export function Results({ state, answer }: { state: HandState; answer: Answer | undefined }): JSX.Element {
  return (
    <>
      {state.isExample && <p class="note">{t.example}</p>}
      {state.analysis && state.view.quiz && <Quiz state={state} />}
      {!state.analysis && <p class="card note">{t.emptyHelp}</p>}
      {answer && <Cards state={state} answer={answer} />}
    </>
  );
}
