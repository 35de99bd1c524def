import type { Mark } from "haisai";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CallTiles, callLabel, withSources } from "../../board/Call.tsx";
import { Press } from "../../board/Press.tsx";
import { River } from "../../board/River.tsx";
import { Tile } from "../../board/Tile.tsx";
import { callsOf, handText, tilesOf } from "../../board/tile-text.ts";
import { Segmented } from "../../components/controls.tsx";
import { Term } from "../../components/Term.tsx";
import { tileLabel } from "../../i18n/tiles.ts";
import { afterChange } from "../state/changes.ts";
import type { HandState } from "../state/store.ts";
import { DraftField } from "./DraftField.tsx";
import styles from "./Entry.module.css";
import { changeTo, labelOf, playerIn, textIn } from "./entries.ts";
import { t } from "./messages.ts";
import { chooseTarget, chosenTarget, HAND, type Target } from "./targets.ts";

interface EntryProps {
  state: HandState;
  target: Target;
}

const TAPS = ["remove", "riichi", "called", "tsumogiri"] as const;

/** An opponent whose hand is closed, closed kans and all, is most likely entered for a riichi. */
export const expectsRiichi = ({ state, target: { seat } }: EntryProps): boolean =>
  seat !== undefined && callsOf(playerIn(state.entered, seat).calls).every(({ closed }) => closed);

function RiverEditor({ state, target }: EntryProps): JSX.Element {
  const [chosen, setChosen] = useState<"remove" | Mark>();
  const tap = chosen ?? (expectsRiichi({ state, target }) ? "riichi" : "remove");
  const player = playerIn(state.entered, target.seat);
  const seat = target.seat ?? state.layout.seat;
  const press = (place: number): unknown =>
    state.change({
      edit: tap === "remove" ? { type: "remove", seat, place } : { type: "mark", seat, place, mark: tap },
    });
  return (
    <div class={styles.riverEditor}>
      <River
        tiles={tilesOf(player.river)}
        marks={player}
        dora={state.layout.dora}
        action={(place) => ({ run: () => press(place) })}
      />
      <Segmented
        label={t.tapTo}
        choices={TAPS.map((value) => ({ value, label: t.taps[value] }))}
        value={tap}
        onChange={setChosen}
      />
    </div>
  );
}

/** What a target holds, as tiles that a tap removes or marks. */
export function Entered({ state, target }: EntryProps): JSX.Element | null {
  const text = textIn(state, target);
  if (!text) return null;
  if (target.field === "river") return <RiverEditor key={target.seat} state={state} target={target} />;
  const [tiles, calls] = [tilesOf(text), callsOf(text)];
  const leaving = (rest: string) => ({ run: () => state.act(() => afterChange(state, changeTo(state, target, rest))) });
  const laid = withSources(calls, target.seat ?? state.layout.seat, playerIn(state.entered, target.seat).claims);
  return (
    <div class={calls.length > 0 ? "groups" : "tiles wrap"} data-focus-group>
      {tiles.map((tile, place) => (
        <Press key={place} label={t.remove(tileLabel(tile))} action={leaving(handText(tiles.toSpliced(place, 1), []))}>
          <Tile tile={tile} silent />
        </Press>
      ))}
      {laid.map((call, place) => (
        <Press key={place} label={t.remove(callLabel(call))} action={leaving(handText([], calls.toSpliced(place, 1)))}>
          <CallTiles call={call} dora={state.layout.dora} />
        </Press>
      ))}
    </div>
  );
}

/** Some tiles on the table, entered by typing or through the picker. */
export function Entry({ state, target }: EntryProps): JSX.Element {
  const label = labelOf(target);
  const isChosen = chosenTarget.value.field === target.field && chosenTarget.value.seat === target.seat;
  return (
    <div class={styles.tableEntry}>
      <span>
        <Term help={target.seat ? t.opponentHelp[target.field] : (t.fieldHelp[target.field] ?? "")}>{label}</Term>
      </span>
      <DraftField
        label={label}
        value={textIn(state, target)}
        read={(text) => afterChange(state, changeTo(state, target, text))}
      />
      <button
        type="button"
        class={isChosen ? "button primary" : "button"}
        aria-label={t.addTo(label)}
        aria-pressed={isChosen}
        onClick={() => chooseTarget(isChosen ? HAND : target)}
      >
        {t.add}
      </button>
      <Entered state={state} target={target} />
    </div>
  );
}
