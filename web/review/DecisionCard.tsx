// One decision: the verdict, its reasons, every move's figures, and the ways to take it elsewhere.
import type { AdviceRow, JudgedDecision, Move, Position } from "haisai";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { AppLink } from "../components/AppLink.tsx";
import { Term } from "../components/Term.tsx";
import { announce } from "../components/Toast.tsx";
import { haisai } from "../core/module.ts";
import { copyImage, copyText } from "../files/clipboard.ts";
import { download } from "../files/download.ts";
import { linkOf } from "../state/address.ts";
import { positionParams } from "../state/position-link.ts";
import { addToPractice, isInPractice } from "../state/practice-deck.ts";
import { AdviceTable } from "../table/AdviceTable.tsx";
import { formatGain } from "../table/advice/figures.ts";
import { MoveTiles } from "../table/advice/MoveTiles.tsx";
import { moveKey } from "../table/advice/moves.ts";
import { reasonSentences } from "../table/advice/reasons.ts";
import { t } from "./messages.ts";
import { decisionPicture } from "./picture.ts";

const ROWS_SHOWN = 3;

interface DecisionProps {
  title: string;
  position: Position;
  decision: JudgedDecision;
}

function Actions({ title, position, decision }: DecisionProps): JSX.Element {
  const [isAdded, setAdded] = useState(false);
  useEffect(() => void isInPractice(position).then(setAdded), []);
  const params = positionParams(position);
  const picture = (): Promise<Blob> => decisionPicture(title, position, decision);
  const add = (): Promise<void> =>
    addToPractice(position).then(
      () => setAdded(true),
      () => announce(t.notAdded),
    );
  const button = (label: string, act: () => unknown, isDone = false): JSX.Element => (
    <button type="button" class="button" aria-disabled={isDone} onClick={() => isDone || act()}>
      {label}
    </button>
  );
  return (
    <div class="row decision-actions">
      <AppLink to={params} class="button">
        {t.openInHand}
      </AppLink>
      {button(isAdded ? t.inPractice : t.addToPractice, add, isAdded)}
      {button(t.copyLink, () => copyText(linkOf(params)))}
      {button(t.copyPicture, () => copyImage(picture()))}
      {button(t.savePicture, async () => download(`haisai-${params.q}.png`, await picture()))}
    </div>
  );
}

/** The played row is compared with the first. The first's own comparison is with the second, and is left out then. */
function reasonsFor(move: Move, rows: readonly AdviceRow[], isRival: boolean): string {
  const row = rows.find((each) => moveKey(each.move) === moveKey(move));
  if (!row) return "";
  const reasons = row.reasons.filter(({ key }) => !isRival || (key !== "differs" && key !== "even"));
  return reasonSentences({ ...row, reasons }, rows).join(t.joiner);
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
  const line = (role: "played" | "advised" | "both", move: Move): JSX.Element => (
    <div class={role}>
      <dt>
        <small>{role === "advised" ? t.advised : t.played}</small>
        <MoveTiles move={move} offer={offer} dora={dora} />
      </dt>
      <dd>{rows && (reasonsFor(move, rows, role === "advised") || t.adviserChoice)}</dd>
    </div>
  );
  return (
    <>
      <header class="verdict-head" data-grade={grade}>
        <h2>{kind ? t.kinds[kind] : t.verdicts[grade === "best" ? "best" : "close"]}</h2>
        {kind && (
          <b data-figure="cost">
            <Term help={t.costHelp}>{t.points(formatGain(-cost))}</Term>
          </b>
        )}
        <small>
          {title} · {t.turn(turn)}
        </small>
      </header>
      <dl class="verdict-moves">
        {line(grade === "best" ? "both" : "played", played)}
        {grade !== "best" && line("advised", advised)}
      </dl>
      {rows && <AdviceTable rows={rows} offer={offer} dora={dora} played={played} markAdvised limit={ROWS_SHOWN} />}
      {rows && <Actions {...props} />}
    </>
  );
}
