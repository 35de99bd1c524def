// One decision: the verdict, its reasons, every move's figures, and the ways to take it elsewhere.

import type { AdviceRow, JudgedDecision, Move, Offer, Position } from "haisai";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { AdviceList } from "../board/advice/AdviceList.tsx";
import { costText } from "../board/advice/figures.ts";
import { MoveTiles } from "../board/advice/MoveTiles.tsx";
import { moveKey } from "../board/advice/moves.ts";
import { planLine, reasonLine } from "../board/advice/reasons/reasons.ts";
import { LastRound } from "../board/last-round/LastRound.tsx";
import { ProseParts } from "../board/prose.tsx";
import { Tiles } from "../board/Tile.tsx";
import { haisai } from "../client/module.ts";
import { AppLink } from "../components/AppLink.tsx";
import { Term } from "../components/Term.tsx";
import { announce } from "../components/Toast.tsx";
import { copyImage, copyText } from "../files/clipboard.ts";
import { download } from "../files/download.ts";
import type { Params } from "../state/address.ts";
import { linkOf } from "../state/address.ts";
import { type ChosenGoal, DEFAULT_GOAL } from "../state/goal.ts";
import { positionParams } from "../state/position-link.ts";
import { addToPractice, isInPractice } from "../state/practice-deck.ts";
import styles from "./DecisionCard.module.css";
import { t } from "./messages.ts";
import { decisionPicture } from "./picture.ts";

const ROWS_SHOWN = 3;
const KINDS_SHOWN = 9;

interface DecisionProps {
  title: string;
  position: Position;
  decision: JudgedDecision;
  goal: ChosenGoal;
  /** Absent where the log hides a hand. */
  onPlayOn: (() => void) | undefined;
}

function Actions({ title, position, decision, goal, onPlayOn }: DecisionProps): JSX.Element {
  const [isAdded, setAdded] = useState(false);
  useEffect(() => void isInPractice(position, goal.goal).then((isIn) => isIn && setAdded(true)), []);
  const params: Params = { ...positionParams(position), pay: goal.name === DEFAULT_GOAL ? undefined : goal.name };
  const picture = (): Promise<Blob> => decisionPicture(title, position, decision);
  const add = async (): Promise<void> => {
    if ((await addToPractice(position, goal.goal)) === "unsaved") announce(t.notAdded);
    setAdded(true);
  };
  const button = (label: string, act: () => unknown, isDone = false): JSX.Element => (
    <button type="button" class="button" aria-disabled={isDone} onClick={() => isDone || act()}>
      {label}
    </button>
  );
  return (
    <div class={`row ${styles.decisionActions}`}>
      <AppLink to={params} class="button">
        {t.openInHand}
      </AppLink>
      {button(isAdded ? t.inPractice : t.addToPractice, add, isAdded)}
      {onPlayOn && button(t.playOnFromHere, onPlayOn)}
      {button(t.copyLink, () => copyText(linkOf(params)))}
      {button(t.copyPicture, () => copyImage(picture()))}
      {button(t.savePicture, async () => download(`haisai-${params.q}.png`, await picture()))}
    </div>
  );
}

type Role = "played" | "advised" | "both";

interface ReasonsProps {
  part: Role;
  move: Move;
  rows: readonly AdviceRow[];
  offer: Offer | undefined;
}

/** The played move is compared with the advised one, and that says what it is after. Its row unfolds the rest. */
function Reasons({ part, move, rows, offer }: ReasonsProps): JSX.Element | null {
  const row = rows.find((each) => moveKey(each.move) === moveKey(move));
  if (!row) return null;
  const { shanten, accepts, left } = row;
  return (
    <>
      <p>
        <ProseParts prose={part === "advised" ? planLine(row) : reasonLine(row, rows, offer)} />
      </p>
      {shanten !== null && (
        <small class={styles.handLeft}>
          {t.leaves(t.shanten(shanten), left)} {accepts.length <= KINDS_SHOWN && <Tiles tiles={accepts} wrap />}
        </small>
      )}
    </>
  );
}

/** The verdict stands at once, and `rows` may come a moment later. */
export function DecisionCard({
  rows,
  ...props
}: DecisionProps & { rows: readonly AdviceRow[] | undefined }): JSX.Element {
  const { title, position, decision } = props;
  const { turn, played, advised, grade, kind, cost } = decision;
  const { offer } = position;
  const { dora } = haisai.inspect(position);
  const line = (role: Role, move: Move): JSX.Element => (
    <div class={role === "played" ? styles.played : undefined} data-role={role}>
      <dt>
        <small>{role === "advised" ? t.advised : t.played}</small>
        <MoveTiles move={move} offer={offer} dora={dora} />
      </dt>
      <dd>{rows && <Reasons part={role} move={move} rows={rows} offer={offer} />}</dd>
    </div>
  );
  return (
    <>
      <header class={styles.verdictHead} data-grade={grade}>
        <h2>{kind ? t.kinds[kind] : t.verdicts[grade === "best" ? "best" : "close"]}</h2>
        {kind && (
          <b data-figure="cost">
            <Term entry="pay" help={t.costHelp}>
              {costText(cost)}
            </Term>
          </b>
        )}
        <small>
          {title} · {t.turn(turn)}
        </small>
      </header>
      <dl class={styles.verdictMoves}>
        {line(grade === "best" ? "both" : "played", played)}
        {grade !== "best" && line("advised", advised)}
      </dl>
      {rows && (
        <AdviceList
          rows={rows}
          goal={props.goal.name}
          offer={offer}
          dora={dora}
          played={played}
          markAdvised
          limit={ROWS_SHOWN}
        />
      )}
      <LastRound position={position} row={rows?.[0]} />
      {rows && <Actions {...props} />}
    </>
  );
}
