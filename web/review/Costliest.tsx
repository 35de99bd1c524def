import type { JudgedDecision, RoundRecord } from "haisai";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { costText } from "../board/advice/figures.ts";
import { MoveTiles } from "../board/advice/MoveTiles.tsx";
import { OwnHand } from "../board/table/OwnHand.tsx";
import { roundTitle } from "../board/table/seats.ts";
import { attempt, haisai } from "../client/module.ts";
import { playerLabel } from "../i18n/tiles.ts";
import styles from "./Costliest.module.css";
import { marksOf } from "./marks.ts";
import { t } from "./messages.ts";
import { roundAt, roundUpTo } from "./moments.ts";
import type { KeptGame } from "./shelving.ts";

const PLACES = 5;

export interface Costly {
  decision: JudgedDecision;
  kept: KeptGame;
  player: number;
  /** Among several games, which one. */
  title?: string;
}

function Card({ decision, kept, player, title, onOpen }: Costly & { onOpen(): void }): JSX.Element | null {
  const { event, turn, played, advised, kind, cost, grade } = decision;
  const position = useMemo(() => attempt(() => haisai.positionAt(roundUpTo(kept, event), player)).value, []);
  if (!position) return null;
  const riichi = position.opponents?.filter((each) => each.riichi !== undefined).map(({ seat }) => playerLabel(seat));
  return (
    <li>
      <button type="button" onClick={onOpen}>
        <span>
          {title && <small class={styles.costlyGame}>{title}</small>}
          {roundTitle(kept.replay.rounds[roundAt(kept, event)] as RoundRecord)} · {t.turn(turn)}{" "}
          {riichi?.length ? <em>{t.inRiichi(riichi)}</em> : null}
        </span>
        <b data-grade={grade}>{costText(cost)}</b>
        <span class={styles.costlyMoves}>
          <small>{t.played}</small>
          <MoveTiles move={played} offer={position.offer} />
          <small>{t.advised}</small>
          <MoveTiles move={advised} offer={position.offer} />
        </span>
        <small>{kind && t.kinds[kind]}</small>
      </button>
      <div aria-hidden="true">
        <OwnHand position={position} tileMark={marksOf(position, played, advised)} />
      </div>
    </li>
  );
}

interface CostliestProps {
  title: string;
  costliest: readonly Costly[];
  /** Empty places keep the room for those to come. */
  isFilling: boolean;
  onOpen(costly: Costly): void;
}

export function Costliest({ title, costliest, isFilling, onOpen }: CostliestProps): JSX.Element {
  return (
    <div class={`stack ${styles.costliest}`}>
      <h3>{title}</h3>
      {costliest.length === 0 && !isFilling ? (
        <p>{t.noMistakes}</p>
      ) : (
        <ol>
          {costliest.map((each) => (
            <Card key={`${each.kept.id} ${each.player} ${each.decision.event}`} {...each} onOpen={() => onOpen(each)} />
          ))}
          {Array.from({ length: isFilling ? PLACES - costliest.length : 0 }, (_, place) => (
            <li key={place} class={styles.empty} aria-hidden="true" />
          ))}
        </ol>
      )}
    </div>
  );
}
