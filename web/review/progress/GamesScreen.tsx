// What several games say of a player.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { formatPay } from "../../board/advice/figures.ts";
import { goalLine } from "../../board/goal/label.ts";
import { attempt, haisai } from "../../client/module.ts";
import { Alert } from "../../components/controls.tsx";
import { download } from "../../files/download.ts";
import { refusalCause } from "../../i18n/refusals.ts";
import { goalFor } from "../goal.ts";
import { Filters } from "../library/Filters.tsx";
import { GameList } from "../library/GameList.tsx";
import { useJudging } from "../library/judging.tsx";
import { filtered, type Listed, type Listing, useListing } from "../library/listing.ts";
import { t as library } from "../library/messages.ts";
import { ALL_GAMES, link } from "../link.ts";
import { t as review } from "../messages.ts";
import { TopBar } from "../Opener.tsx";
import { Summary } from "../Summary.tsx";
import { Habits } from "./Habits.tsx";
import { MistakeList } from "./MistakeList.tsx";
import { t } from "./messages.ts";
import { mistakesOf } from "./mistakes.ts";
import { OverTime } from "./OverTime.tsx";
import styles from "./progress.module.css";
import { figuresSheet, gamesSheet } from "./sheets.ts";
import { UsualFigures } from "./UsualFigures.tsx";

function Figures({ entries }: { entries: readonly Listed[] }): JSX.Element {
  const judging = useJudging(entries);
  const { games, mistakes, figures } = useMemo(() => {
    const judged = entries.filter(({ result }) => result);
    const inOrder = judged.toReversed();
    const records = inOrder.flatMap(({ result }) => result?.record ?? []);
    const found = attempt(() => haisai.playerProgress(records));
    return { games: inOrder, mistakes: mistakesOf(judged, found.value?.isConverted ?? false), figures: found };
  }, [entries]);
  const progress = figures.value;
  if (!progress) {
    return (
      <>
        {judging.alerts}
        {figures.error && <Alert>{refusalCause(figures.error)}</Alert>}
        {judging.progress && <div class="card">{judging.progress}</div>}
      </>
    );
  }
  const { summary, split, isConverted } = progress;
  const goals = [...new Set(games.map(({ entry }) => goalFor(entry, entry.player).name))];
  return (
    <>
      {judging.alerts}
      <Habits habits={progress.habits} mistakes={mistakes} />
      <Summary
        title={review.summary}
        summary={summary}
        split={split && { result: split.result.value, errors: split.errors.value, rest: split.rest.value }}
        progress={judging.progress}
      >
        <div class="stack">
          <OverTime progress={progress} games={games} />
          {split?.rest.margin ? <p class="note">{t.restMargin(formatPay(split.rest.margin))}</p> : null}
          <p class="note">{isConverted ? t.converted : goals.map(goalLine).join(" · ")}</p>
        </div>
      </Summary>
      <div class={styles.sideBySide}>
        <MistakeList mistakes={mistakes} />
        <div class="stack">
          <UsualFigures {...progress} />
          <div class="row">
            <button type="button" class="button" onClick={() => download("haisai-games.csv", gamesSheet(entries))}>
              {t.saveGames}
            </button>
            <button type="button" class="button" onClick={() => download("haisai-figures.csv", figuresSheet(progress))}>
              {t.saveFigures}
            </button>
          </div>
        </div>
      </div>
    </>
  );
}

function Games({ listing }: { listing: Listing }): JSX.Element {
  const asked = link.values.value;
  const { entries, filter } = useMemo(() => {
    const fitting = filtered(listing.entries, asked);
    const counts = new Set(fitting.map(({ entry }) => entry.names.length));
    // Three players and four are never added up, so the latest game's number is taken unless one is asked for.
    const chosen = counts.size > 1 ? { ...asked, players: [...counts][0] } : asked;
    return { entries: filtered(fitting, chosen), filter: chosen };
  }, [listing, asked]);
  return (
    <>
      <TopBar title={review.games(entries.length)} />
      {listing.entries.length === 0 ? (
        <Alert>{review.causes.missing}</Alert>
      ) : (
        <Filters entries={listing.entries} filter={filter} />
      )}
      {entries.length > 0 && <Figures entries={entries} />}
      {entries.length === 0 && listing.entries.length > 0 && <p class="note">{library.noneFit}</p>}
      <GameList listing={{ ...listing, entries }} title={review.eachGame} />
    </>
  );
}

export function GamesScreen({ ids }: { ids: readonly string[] }): JSX.Element {
  const listing = useListing(ids.includes(ALL_GAMES) ? undefined : ids);
  if (typeof listing === "object") return <Games listing={listing} />;
  return (
    <>
      <TopBar title={review.summary} />
      {listing && <Alert>{review.causes[listing]}</Alert>}
    </>
  );
}
