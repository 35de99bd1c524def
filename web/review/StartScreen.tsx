import type { JSX } from "preact";
import { AppLink } from "../components/AppLink.tsx";
import { Fold } from "../components/Fold.tsx";
import { MayBeCleared } from "../components/keeping/Export.tsx";
import { GameList, useListing } from "./GameList.tsx";
import { ALL_GAMES } from "./link.ts";
import { t } from "./messages.ts";
import { FileButton, PasteField, Reading } from "./Opener.tsx";
import { openSample } from "./opening.ts";
import { SoulSteps, TenhouSteps } from "./Problems.tsx";
import reviewStyles from "./review.module.css";
import styles from "./StartScreen.module.css";
import sample from "./sample-game.txt?raw";

export function StartScreen(): JSX.Element {
  const listing = useListing();
  return (
    <div class={`${styles.reviewStart} stack`}>
      <section class={styles.reviewWelcome}>
        <h2>{t.title}</h2>
        <p>{t.pitch}</p>
        <div class="row">
          <FileButton primary />
          <button type="button" class="button" onClick={() => openSample(sample)}>
            {t.trySample}
          </button>
        </div>
        <PasteField />
        <p class="note">{t.formats}</p>
        <Reading />
      </section>
      {typeof listing === "object" && (
        <GameList listing={listing} title={t.keptGames} canClear>
          {listing.entries.length > 1 && (
            <AppLink to={{ view: "review", games: ALL_GAMES }} class="button">
              {t.summaryOfAll(listing.entries.length)}
            </AppLink>
          )}
        </GameList>
      )}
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
