import type { Safety, TileChance } from "haisai";
import type { JSX } from "preact";
import { Tile } from "../../board/Tile.tsx";
import { Segmented } from "../../components/controls.tsx";
import { Fold } from "../../components/Fold.tsx";
import { formatPercent } from "../../i18n/numbers.ts";
import { tileLabel, windLabel } from "../../i18n/tiles.ts";
import handStyles from "../hand.module.css";
import type { HandState } from "../state/store.ts";
import { inRows } from "../tile-rows.ts";
import { FULL_SCALE, riichiFirst } from "./column.tsx";
import styles from "./DangerMap.module.css";
import { t } from "./messages.ts";
import { Reasons } from "./Reasons.tsx";

interface DangerMapProps {
  state: HandState;
  danger: Safety;
}

function Tiles34({ state, danger }: DangerMapProps): JSX.Element {
  const { combined, discards } = danger;
  const place = combined.findIndex(({ tile }) => tile === state.view.tile);
  const picked = place < 0 ? undefined : place;
  const views = [
    { value: "all" as const, label: t.anyone, threats: riichiFirst(danger), tiles: combined },
    ...riichiFirst(danger).map((threat) => ({
      value: threat.seat,
      label: windLabel(threat.seat),
      threats: [threat],
      tiles: threat.tiles,
    })),
  ];
  const view = views.find(({ value }) => value === state.view.map) ?? (views[0] as (typeof views)[number]);
  const cell = (tile: string): JSX.Element => {
    const index = view.tiles.findIndex((each) => each.tile === tile);
    const row = view.tiles[index] as TileChance;
    const text = formatPercent(row.chance);
    const isHeld = discards.some((risk) => risk.index === index);
    return (
      <button
        key={row.tile}
        type="button"
        class={isHeld ? `tile-button ${styles.held}` : "tile-button"}
        data-map={row.tile}
        data-safe={row.chance === 0}
        style={{ "--heat": Math.min(1, row.chance / FULL_SCALE) }}
        aria-label={t.mapTile(tileLabel(row.tile), text, isHeld)}
        aria-pressed={picked === index}
        onClick={() => state.show({ tile: picked === index ? undefined : row.tile })}
      >
        <Tile tile={row.tile} silent />
        <span>{text}</span>
      </button>
    );
  };
  return (
    <>
      <Segmented label={t.against} choices={views} value={view.value} onChange={(map) => state.show({ map })} />
      <div class={styles.dangerTiles}>
        {inRows(combined.map(({ tile }) => tile).filter((tile) => tile in state.layout.left)).map(cell)}
      </div>
      <p class="note">{t.mapNote}</p>
      <div class="stack" aria-live="polite">
        {picked !== undefined && (
          <Reasons position={state.position} danger={danger} index={picked} threats={view.threats} />
        )}
      </div>
    </>
  );
}

export function DangerMap({ state, danger }: DangerMapProps): JSX.Element {
  const { safeTurns } = danger;
  // Without a discard table the map is the only place for danger, so it starts open.
  const startsOpen = state.layout.drawn === null;
  const { map } = state.view;
  const onToggle = (isOpen: boolean): void =>
    state.show({ map: isOpen === startsOpen ? undefined : isOpen ? "all" : "off" });
  const summary = (
    <>
      {t.map(danger.combined.filter(({ tile }) => tile in state.layout.left).length)}
      {safeTurns !== null && <small class={handStyles.summaryNote}>{t.safeTurns(safeTurns)}</small>}
    </>
  );
  return (
    <Fold
      class={`card ${styles.dangerMap}`}
      summary={summary}
      control={{ isOpen: map ? map !== "off" : startsOpen, onToggle }}
    >
      <Tiles34 state={state} danger={danger} />
    </Fold>
  );
}
