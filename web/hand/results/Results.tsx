import type { Analysis, Form } from "haisai";
import type { JSX } from "preact";
import { LastRound } from "../../board/last-round/LastRound.tsx";
import { t as shapes } from "../../board/shape/messages.ts";
import { WorkerAlert } from "../../client/WorkerAlert.tsx";
import { Term } from "../../components/Term.tsx";
import { Offer } from "../advice/Offer.tsx";
import { EnterButton } from "../danger/controls.tsx";
import { DangerMap } from "../danger/DangerMap.tsx";
import { Opponents } from "../danger/Opponents.tsx";
import { t as words } from "../messages.ts";
import { KanNotice, NineTerminalsNotice } from "../score/Rulings.tsx";
import { ScoreCard } from "../score/ScoreCard.tsx";
import { WaitValueCard } from "../score/WaitValues.tsx";
import { tryAgain, workerFailure } from "../state/adviser.ts";
import type { HandState } from "../state/store.ts";
import { HandValue, WinOrPlayOn } from "../value/cards.tsx";
import { type Answer, useAnswer } from "./answer.ts";
import { Moves } from "./Moves.tsx";
import { t } from "./messages.ts";
import { WinReadings } from "./Readings.tsx";
import styles from "./Results.module.css";
import { WaitCard } from "./WaitCard.tsx";

/** A form that is further behind than this is no plan for the hand. */
const NEAR_FORM = 1;

function ShantenByForm({ analysis }: { analysis: Analysis }): JSX.Element | null {
  const near = (Object.entries(analysis.forms) as [Form, number | null][]).flatMap(([form, shanten]) =>
    shanten !== null && shanten <= analysis.shanten + NEAR_FORM ? { form, shanten } : [],
  );
  if (near.every(({ form }) => form === "standard")) return null;
  return (
    <p class={`note ${styles.byForm}`}>
      <span>
        <Term entry="shanten" help={t.shantenHelp}>
          {t.byForm}
        </Term>
      </span>
      {near.map(({ form, shanten }) => (
        <span key={form}>
          {shapes.forms[form]} <strong>{shanten > 0 ? shanten : words.shanten(shanten)}</strong>
        </span>
      ))}
    </p>
  );
}

function Cards({ state, answer }: { state: HandState; answer: Answer }): JSX.Element {
  const { analysis, scoring, search, lens } = answer;
  const { layout, danger, view, turn } = state;
  const win = scoring?.win;
  const kans = scoring?.kans.map((kan) => <KanNotice key={kan.tile} kan={kan} />);
  return (
    <>
      {win && <ScoreCard state={state} win={win} />}
      {analysis.wins.length > 0 && <WinReadings analysis={analysis} isPart={layout.missing > 0} />}
      {/* The search knows nothing of how a hand was won, so its figure can't stand beside a score that counts that. */}
      {win && search && lens === "value" && !view.win?.length && (
        <WinOrPlayOn tsumo={win.sheet.tsumo} search={search} />
      )}
      {layout.drawn && <Moves state={state} answer={answer} />}
      {!layout.drawn && turn && <Offer state={state} answer={answer} />}
      {turn && <LastRound class="card" position={state.position} row={state.advice?.rows?.[0]} startOpen />}
      {!layout.drawn && <WaitCard state={state} analysis={analysis} />}
      {scoring?.nineTerminals && <NineTerminalsNotice found={scoring.nineTerminals} />}
      {kans}
      {scoring?.waits && <WaitValueCard values={scoring.waits} />}
      {danger ? <Opponents state={state} /> : <EnterButton state={state} />}
      {danger && <DangerMap state={state} danger={danger} />}
      {!layout.drawn && turn && <HandValue state={state} search={search} />}
      <ShantenByForm analysis={analysis} />
    </>
  );
}

export function Results({ state }: { state: HandState }): JSX.Element {
  const answer = useAnswer(state);
  return (
    <>
      {workerFailure.value && <WorkerAlert failure={workerFailure.value} onRetry={tryAgain} />}
      {state.isExample && <p class="note">{t.example}</p>}
      {!state.analysis && <p class="card note">{t.emptyHelp}</p>}
      {answer && <Cards state={state} answer={answer} />}
    </>
  );
}
