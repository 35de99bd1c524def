import type { Misfit, Warning } from "haisai";
import type { JSX } from "preact";
import { playerLabel, tileText } from "../i18n/tiles.ts";
import { t } from "./messages.ts";
import styles from "./Notices.module.css";
import { type Next, withOldSituation } from "./state/changes.ts";
import type { HandState } from "./state/store.ts";

export function MisfitNote({ misfit, isShort }: { misfit: Misfit | null; isShort?: boolean }): JSX.Element | null {
  if (!misfit) return null;
  return (
    <p class={`caution ${styles.riversMisfit}`}>
      {t.misfit(t.lacks[misfit.lacks](playerLabel(misfit.seat)))}
      {!isShort && t.nothingWorkedOut}
    </p>
  );
}

export const warningText = ({ kind, count, most, tile }: Warning): string =>
  t.warnings[kind](count, most, tile ? tileText(tile.replace("0", "5")) : "");

/** What the user should know of the input before trusting the answer. `last` is the change just made. */
export function Notices({ state, last: { oldSituation, assumed } }: { state: HandState; last: Next }): JSX.Element {
  return (
    <div class={styles.notices} role="status">
      {oldSituation && (
        <p class={`row ${styles.oldTable}`}>
          {t.cleanSituation}
          <button type="button" class="button" onClick={() => state.act(() => withOldSituation(state, oldSituation))}>
            {t.bringBack}
          </button>
        </p>
      )}
      {assumed?.map((key) => (
        <p key={key} class="caution">
          {t.assumed[key]}
        </p>
      ))}
      {state.warnings.map(warningText).map((text) => (
        <p key={text} class="caution">
          {text}
        </p>
      ))}
      {/* Playing on keeps track of passed tiles itself. */}
      {!state.view.played && <MisfitNote misfit={state.misfit} />}
    </div>
  );
}
