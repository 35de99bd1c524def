// The norths that a player has pulled, with three players.
import type { Wind } from "haisai";
import type { JSX } from "preact";
import { Tile } from "../../board/Tile.tsx";
import { Segmented } from "../../components/controls.tsx";
import { windLabel } from "../../i18n/tiles.ts";
import type { Change } from "../state/changes.ts";
import type { HandState } from "../state/store.ts";
import { playerIn } from "./entries.ts";
import { t } from "./messages.ts";
import styles from "./picker-parts.module.css";

export const NORTH = "4z";

/** Without a seat they are the player's own. */
interface Props {
  state: HandState;
  seat?: Wind | undefined;
}

const pulledBy = ({ state, seat }: Props): number => playerIn(state.entered, seat).norths ?? 0;

function changeTo({ state: { entered }, seat }: Props, count: number): Change {
  const norths = count || undefined;
  if (!seat) return { set: { norths } };
  const others = entered.opponents?.filter((opponent) => opponent.seat !== seat) ?? [];
  return { set: { opponents: [...others, { ...playerIn(entered, seat), seat, norths }] } };
}

export function Norths(props: Props): JSX.Element | null {
  const { state, seat } = props;
  if (state.layout.rules.players !== 3) return null;
  return (
    <Segmented
      label={seat ? t.northsOf(windLabel(seat)) : t.norths}
      choices={[0, 1, 2, 3, 4].map((value) => ({ value, label: value }))}
      value={pulledBy(props)}
      onChange={(count) => state.change(changeTo(props, count))}
    />
  );
}

/** Among the picker's tiles, it adds one. */
export function PullNorth(props: Props): JSX.Element {
  return (
    <button
      type="button"
      class={`tile-button ${styles.pullNorth}`}
      data-pick="north"
      aria-label={t.pullNorth}
      title={t.pullNorth}
      onClick={() => props.state.change(changeTo(props, pulledBy(props) + 1))}
    >
      <Tile tile={NORTH} silent />
      <span>{t.pullMark}</span>
    </button>
  );
}
