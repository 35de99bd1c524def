import type { Position } from "haisai";
import type { JSX } from "preact";
import { Fold } from "../../components/Fold.tsx";
import { haisai, randomSeed } from "../../core/module.ts";
import { Tiles } from "../../table/Tile.tsx";
import { tilesOf } from "../../table/tile-text.ts";
import { withNewHand } from "../state/changes.ts";
import { EXAMPLES, MANY_SIDED } from "../state/examples.ts";
import type { HandState } from "../state/store.ts";
import { t } from "./messages.ts";

function show(state: HandState, example: Position, quiz?: "1"): void {
  const next = withNewHand(state, example, false);
  state.act(() => ({ ...next, params: { ...next.params, quiz } }));
  scrollTo(0, 0);
}

export const startQuiz = (state: HandState): void =>
  show(state, { hand: haisai.randomHand({ seed: randomSeed(), oneSuitTenpai: true }) }, "1");

function ExampleList({ state }: { state: HandState }): JSX.Element {
  const names = Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[];
  return (
    <>
      <div class="row">
        <button type="button" class="button primary" onClick={() => startQuiz(state)}>
          {t.quiz}
        </button>
        <small>{t.quizHelp}</small>
      </div>
      <div class="row example-names">
        {names.map((name) => (
          <button key={name} type="button" class="button" onClick={() => show(state, EXAMPLES[name])}>
            {t.exampleNames[name]}
          </button>
        ))}
      </div>
      <h2 class="note">{t.manySided}</h2>
      <div class="many-sided">
        {MANY_SIDED.map((hand) => (
          <button key={hand} type="button" class="button quiet" onClick={() => show(state, { hand })}>
            <Tiles tiles={tilesOf(hand)} />
            {t.manySidedName(haisai.analyze(hand).accepts.length)}
          </button>
        ))}
      </div>
    </>
  );
}

export function Examples({ state }: { state: HandState }): JSX.Element {
  return (
    <Fold class="card" summary={t.examples}>
      <ExampleList state={state} />
    </Fold>
  );
}
