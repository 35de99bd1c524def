import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Tile } from "../../board/Tile.tsx";
import { haisai } from "../../client/module.ts";
import { Alert, Segmented } from "../../components/controls.tsx";
import { refusalCause } from "../../i18n/refusals.ts";
import { tileLabel, windLabel } from "../../i18n/tiles.ts";
import { MisfitNote } from "../Notices.tsx";
import { opponentSeats } from "../state/seats.ts";
import { type Complaint, complain, complaint, type HandState } from "../state/store.ts";
import { inRows } from "../tile-rows.ts";
import { labelOf } from "./entries.ts";
import { t } from "./messages.ts";
import { PullNorth } from "./Norths.tsx";
import styles from "./Picker.module.css";
import pickerStyles from "./picker-parts.module.css";
import { cancelCall, type Picking, pickingFor } from "./picking.tsx";
import { chooseTarget, chosenTarget, HAND, PLAYER_FIELDS, pickerOpen, type Target } from "./targets.ts";

const COLUMNS = 10;
const TILES = [..."mps"]
  .flatMap((suit) => [..."1234567890"].map((rank) => rank + suit))
  .concat([..."1234567"].map((rank) => `${rank}z`));
/** The other targets are chosen from the panels that they belong to. */
const IN_BAR = ["hand", "calls", "dora", "river", "seen"] as const;
const ARROW_STEPS: Record<string, number | undefined> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -COLUMNS,
  ArrowDown: COLUMNS,
};

function moveByArrow(event: KeyboardEvent): void {
  const step = ARROW_STEPS[event.key];
  if (!step || event.altKey) return;
  event.preventDefault();
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  buttons[buttons.indexOf(event.target as HTMLButtonElement) + step]?.focus();
}

function useCancelKeys(): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): unknown => event.key === "Escape" && cancelCall();
    const onMenu = (event: MouseEvent): unknown => cancelCall() && event.preventDefault();
    addEventListener("keydown", onKey);
    addEventListener("contextmenu", onMenu);
    return () => {
      removeEventListener("keydown", onKey);
      removeEventListener("contextmenu", onMenu);
    };
  }, []);
}

/** On a phone the picker covers the foot of the page, which makes room by `--picker-height`. */
function useReportedHeight(): { current: HTMLElement | null } {
  const picker = useRef<HTMLElement>(null);
  useEffect(() => {
    const { style } = document.documentElement;
    const element = picker.current as HTMLElement;
    const observer = new ResizeObserver(() => style.setProperty("--picker-height", `${element.offsetHeight}px`));
    observer.observe(element);
    return () => {
      observer.disconnect();
      style.removeProperty("--picker-height");
    };
  }, []);
  return picker;
}

function causeText({ cause }: Complaint): string {
  if (typeof cause === "function") return cause();
  return cause.reason === "too-many-tiles" ? t.handFull : refusalCause(cause);
}

/** Reaches every opponent, so that a phone needs no panel. */
function OpponentSwitches({
  state,
  target: { seat, field },
}: {
  state: HandState;
  target: Target & { seat: string };
}): JSX.Element {
  return (
    <div class={styles.opponentSwitches}>
      <Segmented
        label={t.opponent}
        hideLabel
        choices={opponentSeats(state.layout).map((value) => ({ value, label: windLabel(value) }))}
        value={seat}
        onChange={(other) => chooseTarget({ seat: other, field })}
      />
      <Segmented
        label={t.entering}
        hideLabel
        choices={PLAYER_FIELDS.map((value) => ({ value, label: t.shortFields[value] }))}
        value={field}
        onChange={(other) => chooseTarget({ seat, field: other })}
      />
    </div>
  );
}

/** The chosen target may have gone with a change of seat, or with the hand that it belonged to. */
function currentTarget({ layout, analysis, turn }: HandState): Target {
  const target = chosenTarget.value;
  const isGone =
    (target.seat !== undefined && !opponentSeats(layout).includes(target.seat)) ||
    (target.field === "ura" && analysis?.shanten !== -1) ||
    (target.field === "offer" && (!turn || layout.drawn));
  return isGone ? HAND : target;
}

interface PickProps {
  tile: string;
  left: number;
  obstacle: string | undefined;
  /** A reference, so that the props of most tiles stay the same through a click, and those are not drawn again. */
  picking: { current: Picking };
}

function Pick({ tile, left, obstacle, picking }: PickProps): JSX.Element {
  const pick = (): void => {
    complain(obstacle ? { cause: () => picking.current.obstacle(tile) ?? "" } : undefined);
    if (!obstacle) picking.current.add(tile);
  };
  return (
    <button
      type="button"
      class="tile-button"
      data-pick={tile}
      aria-label={t.pick(tileLabel(tile), left)}
      aria-disabled={obstacle !== undefined}
      title={obstacle}
      onClick={pick}
    >
      <Tile tile={tile} silent />
      <span class={pickerStyles.copies}>{left}</span>
    </button>
  );
}

/** A tap on the place that is already chosen changes nothing, and must still bring the tiles up. */
function openOnChoice({ target }: Event): void {
  if (target instanceof HTMLInputElement && target.value === chosenTarget.peek().field) pickerOpen.value = true;
}

export function Picker({ state }: { state: HandState }): JSX.Element {
  const target = currentTarget(state);
  // The example's tiles are nobody's.
  const { left, missing } = state.isExample ? haisai.inspect(state.entered) : state.layout;
  const picking = pickingFor(state, target, left);
  const current = useRef(picking);
  current.current = picking;
  const inBar = IN_BAR.find((field) => field === target.field && !target.seat);
  const refused = complaint.value?.field ? undefined : complaint.value;
  const finish = (): void => {
    chooseTarget(HAND);
    // With a whole hand there is nothing more to pick, and the answer needs the room.
    pickerOpen.value = missing > 0;
  };
  useCancelKeys();
  // A target that has gone must not come back with a later hand.
  useEffect(() => {
    chosenTarget.value = target;
  }, [target]);
  useEffect(
    () => () => {
      cancelCall();
      if (!complaint.peek()?.field) complain(undefined);
    },
    [target],
  );
  return (
    <section
      class={`${pickerStyles.picker} card`}
      aria-label={t.picker}
      ref={useReportedHeight()}
      data-open={pickerOpen.value}
    >
      {refused && <Alert>{causeText(refused)}</Alert>}
      <div class={pickerStyles.pickerBar} onClickCapture={openOnChoice}>
        {inBar ? (
          <Segmented
            label={t.addingTo}
            hideLabel
            choices={IN_BAR.map((value) => ({ value, label: t.targets[value] }))}
            value={inBar}
            onChange={(field) => chooseTarget({ field })}
          />
        ) : (
          <>
            <strong>{labelOf(target)}</strong>
            <button type="button" class="button primary" onClick={finish}>
              {t.done}
            </button>
          </>
        )}
        <button
          type="button"
          class={`button quiet ${styles.pickerToggle}`}
          aria-label={pickerOpen.value ? t.hidePicker : t.showPicker}
          aria-expanded={pickerOpen.value}
          onClick={() => {
            pickerOpen.value = !pickerOpen.value;
          }}
        >
          <span class="chevron" />
        </button>
      </div>
      {picking.tray && (
        <div class={pickerStyles.pickerTray}>
          {target.seat && <OpponentSwitches state={state} target={target} />}
          {picking.tray}
          {(target.seat || target.field === "river") && <MisfitNote misfit={state.misfit} isShort />}
        </div>
      )}
      <fieldset class={pickerStyles.pickerTiles} aria-label={labelOf(target)} onKeyDown={moveByArrow}>
        {inRows(TILES.filter((tile) => tile in left)).map((tile) => (
          <Pick key={tile} tile={tile} left={left[tile] ?? 0} obstacle={picking.obstacle(tile)} picking={current} />
        ))}
        {state.layout.rules.players === 3 && <PullNorth state={state} seat={target.seat} />}
      </fieldset>
    </section>
  );
}
