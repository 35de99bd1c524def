import type { MistakeKind } from "haisai";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { costText } from "../../board/advice/figures.ts";
import { MoveTiles } from "../../board/advice/MoveTiles.tsx";
import { AppLink } from "../../components/AppLink.tsx";
import { Segmented } from "../../components/controls.tsx";
import { announce } from "../../components/Toast.tsx";
import { open, params } from "../../state/address.ts";
import { dateText } from "../library/listing.ts";
import { t as review } from "../messages.ts";
import { t } from "./messages.ts";
import { byCost, type Mistake, sendToPractice } from "./mistakes.ts";
import styles from "./progress.module.css";

const ROWS_A_PAGE = 10;
/** More than this at once would bury Practice's own missed problems. */
const MOST_PRACTISED = 50;

function Row({ game, decision: { event, turn, played, advised, kind, cost, grade } }: Mistake): JSX.Element {
  return (
    <AppLink to={{ view: "review", game: game.id, at: String(event) }}>
      <span>
        <MoveTiles move={played} /> → <MoveTiles move={advised} />
      </span>
      <b data-grade={grade}>{costText(cost)}</b>
      <small>
        {kind && review.kinds[kind]} · {dateText(game.entry)} · {review.turn(turn)}
      </small>
    </AppLink>
  );
}

/** `mistakes` are those of the latest game first. */
export function MistakeList({ mistakes }: { mistakes: readonly Mistake[] }): JSX.Element {
  const [kind, setKind] = useState("");
  const [order, setOrder] = useState<"cost" | "date">("cost");
  const [rows, setRows] = useState(ROWS_A_PAGE);
  const [isSending, setSending] = useState(false);
  const ofKind = mistakes.filter(({ decision }) => !kind || decision.kind === kind);
  const listed = order === "cost" ? byCost(ofKind) : ofKind;
  const practised = listed.slice(0, MOST_PRACTISED);
  const practise = async (): Promise<void> => {
    const from = params.peek();
    setSending(true);
    if (!(await sendToPractice(practised))) announce(review.notAdded);
    if (params.peek() === from) open({ view: "practice", set: "due" });
  };
  return (
    <section class={`card stack ${styles.mistakeList}`} id="mistake-list">
      <h2>{t.mistakes}</h2>
      <div class="row">
        <select
          class="field"
          aria-label={t.kind}
          value={kind}
          onChange={({ currentTarget }) => setKind(currentTarget.value)}
        >
          <option value="">{review.allKinds}</option>
          {(Object.keys(review.kinds) as MistakeKind[]).map((each) => (
            <option key={each} value={each}>
              {review.kinds[each]}
            </option>
          ))}
        </select>
        <Segmented
          label={t.order}
          hideLabel
          choices={(["cost", "date"] as const).map((value) => ({ value, label: t.orders[value] }))}
          value={order}
          onChange={setOrder}
        />
      </div>
      {listed.length === 0 && <p class="note">{review.noMistakes}</p>}
      <ol>
        {listed.slice(0, rows).map((each) => (
          <li key={`${each.game.id} ${each.decision.event}`}>
            <Row {...each} />
          </li>
        ))}
      </ol>
      <div class="row">
        {listed.length > 0 && (
          <button type="button" class="button primary" disabled={isSending} onClick={practise}>
            {t.practise(practised.length, practised.length === listed.length)}
          </button>
        )}
        {listed.length > rows && (
          <button type="button" class="button" onClick={() => setRows(3 * rows)}>
            {t.moreMistakes(listed.length - rows)}
          </button>
        )}
      </div>
    </section>
  );
}
