import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Segmented } from "../components/controls.tsx";
import { DamagedLink } from "../components/DamagedLink.tsx";
import { ExactOdds } from "./exact/ExactOdds.tsx";
import { GameOdds } from "./exact/GameOdds.tsx";
import { ShantenAtDeal } from "./exact/ShantenAtDeal.tsx";
import { ListCheck } from "./hands/ListCheck.tsx";
import { openFiles } from "./hands/list-source.ts";
import { WinningHands } from "./hands/WinningHands.tsx";
import { link } from "./link.ts";
import { t } from "./messages.ts";
import { Article } from "./run/Article.tsx";
import { choosePlayers } from "./run/runs.ts";
import { Simulation } from "./run/Simulation.tsx";
import styles from "./tenhou.module.css";

/** A file dropped anywhere on the page is a list. The browser would leave the page to show it. */
function takeDrops(): () => void {
  const take = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type !== "drop") return;
    link.set({ tab: "list" });
    openFiles([...event.dataTransfer.files]);
  };
  const until = new AbortController();
  for (const type of ["dragover", "drop"] as const) addEventListener(type, take, { signal: until.signal });
  return () => until.abort();
}

export function TenhouView(): JSX.Element {
  const { tab, players } = link.values.value;
  useEffect(takeDrops, []);
  return (
    <div class={`${styles.tenhou} stack`}>
      <div class={`row ${styles.spread}`}>
        <Segmented
          label={t.view.section}
          hideLabel
          choices={(["odds", "list"] as const).map((value) => ({ value, label: t.view.tabs[value] }))}
          value={tab}
          onChange={(value) => link.set({ tab: value })}
        />
        {tab === "odds" && (
          <Segmented
            label={t.view.players}
            hideLabel
            choices={([4, 3] as const).map((value) => ({ value, label: t.view.count(value) }))}
            value={players}
            onChange={choosePlayers}
          />
        )}
      </div>
      <DamagedLink damage={link.damage.value} />
      {tab === "list" ? (
        <ListCheck />
      ) : (
        <div class={styles.oddsLayout}>
          <ExactOdds />
          <div class={`stack ${styles.simulated}`}>
            <Simulation />
            <Article />
          </div>
          <WinningHands />
          <div class="stack">
            <GameOdds />
            <ShantenAtDeal />
          </div>
        </div>
      )}
    </div>
  );
}
