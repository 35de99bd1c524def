import type { JSX } from "preact";
import { Term } from "../../components/Term.tsx";
import type { HandState } from "../state/store.ts";
import type { Turn } from "../state/turn.ts";
import { t } from "./messages.ts";
import styles from "./TurnSlider.module.css";

export function TurnSlider({ state, turn }: { state: HandState; turn: Turn }): JSX.Element {
  const draws = turn.last - turn.now;
  // Back on the river's own turn, the slider follows the river again.
  const choose = (chosen: number): void => state.show({ turn: chosen === turn.usual ? undefined : chosen });
  return (
    <div class={styles.turn}>
      <span>
        <Term help={t.turnHelp}>{t.turn}</Term> <strong>{turn.now}</strong>
      </span>
      <input
        type="range"
        min={turn.first}
        max={turn.last}
        value={turn.now}
        aria-label={t.turn}
        aria-valuetext={`${turn.now}, ${t.drawsLeft(draws)}`}
        onInput={(event) => choose(event.currentTarget.valueAsNumber)}
      />
      <small>{t.drawsLeft(draws)}</small>
    </div>
  );
}
