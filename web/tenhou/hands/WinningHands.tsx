import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Segmented } from "../../components/controls.tsx";
import { formatInteger } from "../../i18n/numbers.ts";
import { FORMS, formsText, nameOf, OUTCOMES, type Outcome } from "../forms.tsx";
import type { Run } from "../run/Run.ts";
import { currentRun } from "../run/runs.ts";
import { KEPT_PER_FORM, type KeptWin } from "../run/Tally.ts";
import type { Listing } from "./entry.ts";
import { HandList } from "./HandList.tsx";
import styles from "./hands.module.css";
import { t } from "./messages.ts";

const filter = signal<Outcome>("wins");
const page = signal(0);

function show(outcome: Outcome): void {
  filter.value = outcome;
  page.value = 0;
}

/** The dealer draws the last of the 14 tiles. */
const TENHOU = { seat: "E", win: "first" };

/** The run whose hands `filter` and `page` belong to. */
let shownRun: Run | undefined;

export function WinningHands(): JSX.Element | null {
  const run = currentRun.value;
  if (!run) return null;
  if (run !== shownRun) show("wins");
  shownRun = run;
  const totals = run.totals.value;
  const winsOf = (outcome: Outcome): readonly KeptWin[] =>
    outcome === "wins" ? run.kept.value : run.kept.value.filter((win) => win.forms.includes(outcome));
  const countOf = (outcome: Outcome): string => {
    const isCut = FORMS.some((form) => (outcome === "wins" || outcome === form) && totals[form] > KEPT_PER_FORM);
    const kept = formatInteger(winsOf(outcome).length);
    return isCut ? t.wins.keptOf(kept, formatInteger(totals[outcome])) : kept;
  };
  const listing: Listing<KeptWin> = {
    items: winsOf(filter.value),
    isHand: () => true,
    describe: ({ deal, hand, forms }) => ({
      place: t.wins.deal(formatInteger(deal)),
      slug: `deal-${deal}`,
      text: hand,
      verdict: formsText(forms),
      wins: true,
    }),
    csvHeadings: t.wins.headings,
    csvRow: ({ deal, hand, forms }) => [deal, hand, formsText(forms)],
    fileName: `tenhou-${run.plan.seed}`,
    situation: TENHOU,
  };
  return (
    <section class={`card stack ${styles.winningHands}`} data-part="winning-hands">
      <div>
        <h2>{t.wins.title}</h2>
        <p class="note">{t.wins.kept(formatInteger(KEPT_PER_FORM))}</p>
      </div>
      <Segmented
        label={nameOf("form")}
        hideLabel
        choices={OUTCOMES.map((value) => ({
          value,
          label: `${value === "wins" ? t.wins.all : nameOf(value)} ${countOf(value)}`,
        }))}
        value={filter.value}
        onChange={show}
      />
      {listing.items.length === 0 && <p class="note">{t.wins.none}</p>}
      <HandList listing={listing} page={page} />
    </section>
  );
}
