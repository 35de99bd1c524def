import type { Analysis } from "haisai";
import type { JSX } from "preact";
import { WaitReadings } from "../../board/shape/WaitReadings.tsx";
import { haisai, randomSeed } from "../../client/module.ts";
import { keepingFocus } from "../../components/keep-focus.ts";
import { Term } from "../../components/Term.tsx";
import { t as words } from "../messages.ts";
import { afterPlay } from "../state/changes.ts";
import type { HandState } from "../state/store.ts";
import { Acceptance } from "./Acceptance.tsx";
import { t } from "./messages.ts";
import styles from "./results-parts.module.css";
import { Upgrades } from "./Upgrades.tsx";

/** What a hand of 3n+1 tiles waits on or accepts. */
export function WaitCard({ state, analysis }: { state: HandState; analysis: Analysis }): JSX.Element {
  const { position, standardOnly } = state;
  const isTenpai = analysis.shanten === 0;
  const drawAtRandom = (): unknown =>
    state.act(() => afterPlay(state, { draw: haisai.randomDraw(position, { seed: randomSeed() }) }));
  return (
    <section class="card stack">
      <div class={styles.cardHead}>
        <h2>
          <Term
            entry={isTenpai ? "tenpai" : "acceptance"}
            help={`${isTenpai ? t.waitsHelp : t.acceptsHelp} ${t.tapToDraw}`}
          >
            {isTenpai ? t.waits : words.accepts}
          </Term>{" "}
          <small>{words.acceptsSummary(analysis.accepts.length, analysis.left)}</small>
        </h2>
        <button type="button" class="button" onClick={(event) => keepingFocus(event, drawAtRandom)}>
          {t.drawAtRandom}
        </button>
      </div>
      <Acceptance prospect={analysis} onDraw={(draw) => state.act(() => afterPlay(state, { draw }))} />
      {isTenpai && <h3>{t.why}</h3>}
      {isTenpai && <WaitReadings analysis={analysis} />}
      <Upgrades position={position} standardOnly={standardOnly} />
    </section>
  );
}
