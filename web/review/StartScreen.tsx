import type { JSX } from "preact";
import { AppLink } from "../components/AppLink.tsx";
import { Fold } from "../components/Fold.tsx";
import { MayBeCleared } from "../components/keeping/Export.tsx";
import { Filters } from "./library/Filters.tsx";
import { GameList } from "./library/GameList.tsx";
import { useJudging } from "./library/judging.tsx";
import { filtered, type Listing, useListing } from "./library/listing.ts";
import { ALL_GAMES, link } from "./link.ts";
import { t } from "./messages.ts";
import { FileButton, FolderButton, PasteField, Reading } from "./Opener.tsx";
import { openSample } from "./opening.ts";
import { SoulSteps, TenhouSteps } from "./Problems.tsx";
import reviewStyles from "./review.module.css";
import styles from "./StartScreen.module.css";
import sample from "./sample-game.txt?raw";

function Library({ listing }: { listing: Listing }): JSX.Element {
  const filter = link.values.value;
  const entries = filtered(listing.entries, filter);
  const { progress, alerts } = useJudging(listing.entries);
  const controls = (
    <>
      <Filters entries={listing.entries} filter={filter} />
      {progress}
    </>
  );
  const hasChoice = listing.entries.length > 1 || entries.length < listing.entries.length;
  return (
    <>
      {alerts}
      <GameList listing={{ ...listing, entries }} title={t.keptGames} controls={hasChoice && controls} canClear>
        {entries.length > 1 && (
          <AppLink to={link.paramsWith({ games: [ALL_GAMES] })} class="button primary">
            {t.toProgress}
          </AppLink>
        )}
      </GameList>
    </>
  );
}

export function StartScreen(): JSX.Element {
  const listing = useListing();
  return (
    <div class={`${styles.reviewStart} stack`}>
      <section class={styles.reviewWelcome}>
        <h2>{t.title}</h2>
        <p>{t.pitch}</p>
        <div class="row">
          <FileButton primary />
          <FolderButton />
          <button type="button" class="button" onClick={() => openSample(sample)}>
            {t.trySample}
          </button>
        </div>
        <PasteField />
        <p class="note">{t.formats}</p>
        <Reading />
      </section>
      {typeof listing === "object" && <Library listing={listing} />}
      {typeof listing === "object" && listing.entries.length > 0 && <MayBeCleared />}
      <Fold summary={t.howToGet} class={`card ${reviewStyles.linkHelp}`}>
        <p>{t.fetchesNothing}</p>
        <h3>{t.tenhou}</h3>
        <TenhouSteps />
        <h3>{t.soul}</h3>
        <SoulSteps />
      </Fold>
    </div>
  );
}
