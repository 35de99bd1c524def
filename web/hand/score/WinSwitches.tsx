import type { JSX } from "preact";
import scoreListsStyles from "../../board/score/score-lists.module.css";
import { Switch } from "../../components/controls.tsx";
import { Fold } from "../../components/Fold.tsx";
import handStyles from "../hand.module.css";
import { Entry } from "../input/Entry.tsx";
import entriesStyles from "../input/entries.module.css";
import { Counter, WindChoices } from "../input/SituationPanel.tsx";
import { t as words } from "../messages.ts";
import { SWITCHES } from "../state/link.ts";
import type { HandState } from "../state/store.ts";
import { t } from "./messages.ts";
import styles from "./WinSwitches.module.css";
import { flipping, reasonText, type Win } from "./win.ts";

export function WinSwitches({ state, win }: { state: HandState; win: Win }): JSX.Element {
  const { switches, uraObstacle } = win.sheet;
  const chosen = SWITCHES.filter((name) => switches[name].on).map((name) => words.switches[name][0]);
  const summary = (
    <>
      {t.howWon}
      <small class={handStyles.summaryNote}>{chosen.join(words.joiner)}</small>
    </>
  );
  return (
    <Fold class={styles.winSwitches} summary={summary}>
      <div class="row">
        <WindChoices state={state} />
      </div>
      <div class={scoreListsStyles.scoreColumns}>
        {SWITCHES.map((name) => {
          const { on, obstacle } = switches[name];
          const [label, help] = words.switches[name];
          return (
            <Switch
              key={name}
              label={label}
              checked={on}
              disabled={obstacle !== null}
              note={obstacle ? reasonText(obstacle) : help}
              onChange={(checked) => state.change(flipping(state, win, name, checked))}
            />
          );
        })}
      </div>
      <div class={entriesStyles.counters}>
        <Counter state={state} name="honba" />
        <Counter state={state} name="sticks" />
      </div>
      {uraObstacle ? <small>{reasonText(uraObstacle)}</small> : <Entry state={state} target={{ field: "ura" }} />}
    </Fold>
  );
}
