// Where a log is less than a whole game, is reviewed only in part, or says otherwise than the referee.

import type { Difference, Game, RoundRecord } from "haisai";
import type { JSX } from "preact";
import { roundName, roundTitle } from "../board/table/seats.ts";
import { WINDS } from "../board/winds.ts";
import { Fold } from "../components/Fold.tsx";
import { formatInteger } from "../i18n/numbers.ts";
import { t } from "./messages.ts";
import { roundAt } from "./moments.ts";
import { shownNames } from "./players.ts";
import styles from "./review.module.css";
import type { KeptGame } from "./shelving.ts";

function figuresOf(subject: Difference["subject"], figures: readonly number[], kept: KeptGame): string {
  const [first = 0] = figures;
  if (subject === "gameOver") return first ? t.gameOver : t.gameGoesOn;
  if (subject === "dealer") return shownNames(kept.entry)[first] as string;
  if (subject !== "round") return figures.map(formatInteger).join(" / ");
  const players = kept.entry.names.length;
  return roundName({
    round: WINDS[Math.floor(first / players) % 4],
    roundNumber: (first % players) + 1,
  } as RoundRecord);
}

export function differenceText({ subject, logged, workedOut }: Difference, kept: KeptGame): string {
  return t.difference(t.subjects[subject], figuresOf(subject, logged, kept), figuresOf(subject, workedOut, kept));
}

export function absencesOf({ events: [start] }: Game, player: number): { from: number; until: number }[] {
  return (start?.type === "start_game" && start.absences?.filter((each) => each.player === player)) || [];
}

/** "East 2 – East 4", for each time that the player was disconnected. */
function absentRounds(kept: KeptGame, player: number): string[] {
  const titleAt = (event: number): string => roundTitle(kept.replay.rounds[roundAt(kept, event)] as RoundRecord);
  const spans = absencesOf(kept.game, player).map(({ from, until }) =>
    [...new Set([titleAt(from), titleAt(until - 1)])].join(t.through),
  );
  return [...new Set(spans)];
}

export function LogNotes({ kept, player }: { kept: KeptGame; player: number }): JSX.Element | null {
  const { rounds, differences } = kept.replay;
  const { stop, fault, hasOtherRules } = kept.source;
  const absent = absentRounds(kept, player);
  const undecided = rounds.slice(0, -1).filter(({ ending }) => !ending);
  if (!stop && !hasOtherRules && differences.length + absent.length + undecided.length === 0) return null;
  return (
    <div class={styles.logNotes}>
      {stop && Object.hasOwn(t.stops, stop) && (
        <p>
          {t.stops[stop](roundTitle(rounds.at(-1) as RoundRecord))}
          {fault && t.joiner + t.breaksRules}
        </p>
      )}
      {absent.length > 0 && <p>{t.absent(absent)}</p>}
      {undecided.length > 0 && <p>{t.undecided(undecided.map((round) => roundTitle(round)))}</p>}
      {hasOtherRules && <p>{t.otherRules}</p>}
      {differences.length > 0 && (
        <Fold summary={t.differences(differences.length)}>
          {differences.map((each, place) => (
            <p key={place}>
              <b>{roundTitle(rounds[each.round] as RoundRecord)}</b> {differenceText(each, kept)}
            </p>
          ))}
        </Fold>
      )}
    </div>
  );
}
