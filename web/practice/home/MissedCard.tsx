import type { JSX } from "preact";
import { AppLink } from "../../components/AppLink.tsx";
import { t } from "../messages.ts";
import { ask } from "../state/course.ts";
import { practiceParams } from "../state/link.ts";
import { cards, dueCards } from "../state/record.ts";
import { timeUntil } from "../times.ts";
import { useNow } from "./clock.ts";
import styles from "./MissedCard.module.css";

export function MissedCard(): JSX.Element {
  const now = useNow();
  const due = dueCards(now).length;
  const [soonest] = cards.value;
  return (
    <section class={`card ${styles.missed}`} data-part="missed" aria-label={t.sets.due}>
      <div>
        <h2>{t.sets.due}</h2>
        <p class="note">
          {due > 0
            ? t.dueNow(due)
            : soonest
              ? t.waiting(cards.value.length, timeUntil(soonest.due, now))
              : t.noneMissed}
        </p>
      </div>
      {due > 0 && (
        <AppLink to={practiceParams({ set: "due" })} class="button primary">
          {t.startDue}
        </AppLink>
      )}
      {due === 0 && soonest && (
        <button type="button" class="button" onClick={() => ask({ course: { set: "due" }, problem: soonest.problem })}>
          {t.tryEarly}
        </button>
      )}
    </section>
  );
}
