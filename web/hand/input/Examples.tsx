import type { Position } from "haisai";
import type { JSX } from "preact";
import { Tiles } from "../../board/Tile.tsx";
import { tilesOf } from "../../board/tile-text.ts";
import { attempt, haisai } from "../../client/module.ts";
import { AppLink } from "../../components/AppLink.tsx";
import { withNewHand } from "../state/changes.ts";
import { EXAMPLES, MANY_SIDED } from "../state/examples.ts";
import type { HandState } from "../state/store.ts";
import styles from "./Examples.module.css";
import { t } from "./messages.ts";

function show(state: HandState, example: Position): void {
  state.act(() => withNewHand(state, example, false));
  scrollTo(0, 0);
}

export function Examples({ state }: { state: HandState }): JSX.Element {
  // Three players have no tiles for some of them.
  const fits = (example: Position): boolean =>
    !attempt(() => haisai.inspect({ ...example, rules: state.layout.rules })).error;
  const names = (Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[]).filter((name) => fits(EXAMPLES[name]));
  return (
    <>
      <div class={`row ${styles.exampleNames}`}>
        <AppLink class="button primary" to={{ view: "practice", drill: "discard" }}>
          {t.whatToDiscard}
        </AppLink>
        <AppLink class="button primary" to={{ view: "practice", drill: "waits" }}>
          {t.quiz}
        </AppLink>
      </div>
      <div class={`row ${styles.exampleNames}`}>
        {names.map((name) => (
          <button key={name} type="button" class="button" onClick={() => show(state, EXAMPLES[name])}>
            {t.exampleNames[name]}
          </button>
        ))}
      </div>
      <h2 class="note">{t.manySided}</h2>
      <div class={styles.manySided}>
        {MANY_SIDED.filter((hand) => fits({ hand })).map((hand) => (
          <button key={hand} type="button" class="button quiet" onClick={() => show(state, { hand })}>
            <Tiles tiles={tilesOf(hand)} />
            {t.manySidedName(haisai.analyze(hand).accepts.length)}
          </button>
        ))}
      </div>
    </>
  );
}
