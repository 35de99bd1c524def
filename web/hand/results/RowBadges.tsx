import type { DiscardRow } from "haisai";
import type { JSX } from "preact";
import { tileText } from "../../i18n/tiles.ts";
import { t as words } from "../messages.ts";
import { NoYakuBadge } from "../score/WaitValues.tsx";
import type { Answer } from "./answer.ts";
import styles from "./RowBadges.module.css";

interface RowBadgesProps {
  row: DiscardRow;
  answer: Answer;
  /** The discard declares it. */
  riichi?: boolean;
  /** The shanten that goes without saying; by default the least that a discard leaves. */
  usual?: number | undefined;
}

/** What sets a discard apart: its shanten, furiten, or a wait without a yaku. */
export function RowBadges({
  row,
  answer,
  riichi,
  usual = Math.max(0, answer.analysis.shanten),
}: RowBadgesProps): JSX.Element {
  const causes = [...new Set(row.furiten.map(({ tile }) => tileText(tile)))];
  const values = answer.scoring?.afterDiscard.get(row.tile);
  return (
    <>
      {row.shanten !== usual && <small class={styles.stepBack}>{words.shanten(row.shanten)}</small>}
      {causes.length > 0 && (
        <span class="badge danger">
          {words.furiten} {causes.join(" ")}
        </span>
      )}
      {values && !riichi && <NoYakuBadge values={values} />}
    </>
  );
}
