// One summary across several games, which are reviewed one after another.

import type { JudgedDecision, ReviewSummary } from "haisai";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { haisai } from "../client/module.ts";
import { Alert } from "../components/controls.tsx";
import { open } from "../state/address.ts";
import { Costliest, type Costly } from "./Costliest.tsx";
import { GameList, type Listed, type Listing, titleOf, useListing } from "./GameList.tsx";
import styles from "./GamesScreen.module.css";
import { type Absence, keepResult, keptDecisions, load, setPlayer } from "./library.ts";
import { ALL_GAMES } from "./link.ts";
import { t } from "./messages.ts";
import { TopBar } from "./Opener.tsx";
import { Progress } from "./Progress.tsx";
import { playerNamed, recurringNames, remember, shownName } from "./players.ts";
import { type Reviewers, useReviewers } from "./reviewers.ts";
import { Summary } from "./Summary.tsx";

async function review({ id, entry: { player } }: Listed, reviewers: Reviewers): Promise<Absence | undefined> {
  const kept = await load(id);
  if (typeof kept === "string") return kept;
  const rounds: JudgedDecision[][] = [];
  const known = keptDecisions(kept, player);
  await reviewers.judge(kept.game, player, known ? [] : [...kept.replay.rounds.keys()], (round, decisions) => {
    rounds[round] = decisions;
  });
  await keepResult(kept, player, known ?? rounds.flat());
  return undefined;
}

/** Only the games that the pictures come from are loaded. */
function useCostliest({ costliest }: ReviewSummary, games: readonly Listed[]): Costly[] {
  const [found, setFound] = useState<Costly[]>([]);
  const wanted = costliest.map((decision) => {
    const { id, entry } = games[decision.game] as Listed;
    return { decision, id, player: entry.player, title: titleOf(entry) };
  });
  useEffect(() => {
    let isWanted = true;
    const loading = wanted.map(async ({ id, ...rest }) => {
      const kept = found.find((each) => each.kept.id === id)?.kept ?? (await load(id));
      return typeof kept === "string" ? [] : { ...rest, kept };
    });
    Promise.all(loading).then((all) => isWanted && setFound(all.flat()));
    return () => {
      isWanted = false;
    };
  }, [wanted.map(({ id, player, decision }) => [id, player, decision.event]).join()]);
  return found;
}

function NameChoice({ entries }: Pick<Listing, "entries">): JSX.Element | null {
  const names = recurringNames(entries.map(({ entry }) => entry));
  const isChosen = (name: string): boolean =>
    entries.every(({ entry }) => (playerNamed(entry, name) ?? entry.player) === entry.player);
  const choose = (name: string): void => {
    for (const { id, entry } of entries) {
      const player = playerNamed(entry, name);
      if (player === undefined) continue;
      remember(entry, player);
      void setPlayer(id, player);
    }
  };
  if (names.length === 0) return null;
  const chosen = names.find(isChosen) ?? "";
  return (
    <label class={`row ${styles.nameChoice}`}>
      {t.whose}
      <select class="field" value={chosen} onChange={({ currentTarget }) => choose(currentTarget.value)}>
        {chosen === "" && <option value="">{t.asListed}</option>}
        {names.map((name) => (
          <option key={name} value={name}>
            {shownName(name)}
          </option>
        ))}
      </select>
    </label>
  );
}

function Across({ entries }: Pick<Listing, "entries">): JSX.Element {
  const [absences, setAbsences] = useState<ReadonlyMap<string, Absence>>(new Map());
  const reviewed = entries.filter(({ summary }) => summary);
  const waiting = entries.filter(({ id, summary }) => !summary && !absences.has(id));
  const work = useReviewers(entries.map(({ id, entry }) => id + entry.player).join(), async (reviewers) => {
    for (const listed of waiting) {
      const absence = await review(listed, reviewers);
      if (absence) setAbsences((earlier) => new Map([...earlier, [listed.id, absence]]));
    }
  });
  const summary = haisai.sumReviews(reviewed.map((each) => each.summary as ReviewSummary));
  const costliest = useCostliest(summary, reviewed);
  const [done, total] = [entries.length - waiting.length, entries.length];
  const progress = <Progress work={work} done={done} total={total} count={t.gamesDone(done, total)} />;
  const openAt = ({ kept, decision }: Costly): void =>
    open({ view: "review", game: kept.id, at: String(decision.event) });
  return (
    <>
      {entries.map(({ id, entry }) => {
        const absence = absences.get(id);
        return absence && <Alert key={id}>{titleOf(entry) + t.colon + t.causes[absence]}</Alert>;
      })}
      <Summary title={t.summary} summary={summary} progress={done < total ? progress : undefined}>
        <Costliest
          costliest={costliest}
          isFilling={done < total || (costliest.length === 0 && summary.costliest.length > 0)}
          onOpen={openAt}
        />
      </Summary>
    </>
  );
}

export function GamesScreen({ ids }: { ids: readonly string[] }): JSX.Element {
  const listing = useListing(ids.includes(ALL_GAMES) ? undefined : ids);
  if (typeof listing !== "object") {
    return (
      <>
        <TopBar title={t.summary} />
        {listing && <Alert>{t.causes[listing]}</Alert>}
      </>
    );
  }
  const { entries } = listing;
  return (
    <>
      <TopBar title={t.games(entries.length)} />
      <NameChoice entries={entries} />
      {entries.length > 0 ? <Across entries={entries} /> : <Alert>{t.causes.missing}</Alert>}
      <GameList listing={listing} title={t.eachGame} />
    </>
  );
}
