// The one sentence that comes first: the habit that costs most, with its clearest examples.
import type { PlayerProgress } from "haisai";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatPay } from "../../board/advice/figures.ts";
import { Fold } from "../../components/Fold.tsx";
import { open } from "../../state/address.ts";
import { Costliest, type Costly } from "../Costliest.tsx";
import { dateText } from "../library/listing.ts";
import { t as review } from "../messages.ts";
import { load } from "../shelving.ts";
import { t } from "./messages.ts";
import { byCost, type Mistake } from "./mistakes.ts";
import styles from "./progress.module.css";

const EXAMPLES = 3;

/** Only the games that the pictures come from are loaded. */
function usePictures(wanted: readonly Mistake[]): Costly[] {
  const [found, setFound] = useState<Costly[]>([]);
  useEffect(() => {
    let isWanted = true;
    const loading = wanted.map(async ({ game: { id, entry }, decision }) => {
      const kept = found.find((each) => each.kept.id === id)?.kept ?? (await load(id));
      return typeof kept === "string" ? [] : { decision, kept, player: entry.player, title: dateText(entry) };
    });
    Promise.all(loading).then((all) => isWanted && setFound(all.flat()));
    return () => {
      isWanted = false;
    };
  }, [wanted.map(({ game, decision }) => [game.id, game.entry.player, decision.event, decision.cost]).join()]);
  return found;
}

export function Habits({
  habits,
  mistakes,
}: Pick<PlayerProgress, "habits"> & { mistakes: readonly Mistake[] }): JSX.Element {
  const [worst, ...others] = habits;
  const examples = usePictures(
    byCost(mistakes.filter(({ decision }) => decision.habit === worst?.habit)).slice(0, EXAMPLES),
  );
  const openAt = ({ kept, decision }: Costly): void =>
    open({ view: "review", game: kept.id, at: String(decision.event) });
  return (
    <section class={`card stack ${styles.habits}`} id="habit">
      <h2>{worst ? t.habitCosts(t.habits[worst.habit], formatPay(worst.payPerGame)) : t.noHabit}</h2>
      {worst && <p class="note">{t.habitTrends[worst.trend]}</p>}
      {examples.length > 0 && <Costliest title={t.examples} costliest={examples} isFilling={false} onOpen={openAt} />}
      {others.length > 0 && (
        <Fold summary={t.otherHabits}>
          <table class="figures">
            <thead>
              <tr>
                <td />
                <th scope="col">{review.mistakes}</th>
                <th scope="col">{t.perGame}</th>
              </tr>
            </thead>
            <tbody>
              {others.map(({ habit, mistakes: count, payPerGame }) => (
                <tr key={habit}>
                  <th scope="row">{t.habits[habit]}</th>
                  <td>{count}</td>
                  <td>{formatPay(payPerGame)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </Fold>
      )}
    </section>
  );
}
