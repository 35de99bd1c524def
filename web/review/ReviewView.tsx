import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { Alert } from "../components/controls.tsx";
import { DamagedLink } from "../components/DamagedLink.tsx";
import { handedLog } from "../state/log-handoff.ts";
import { reviewLogs, reviews } from "../state/reviews.ts";
import { GameScreen } from "./GameScreen.tsx";
import { takeLaunchedFiles } from "./library/launch.ts";
import { link } from "./link.ts";
import { t } from "./messages.ts";
import { DropZone, Waiting } from "./Opener.tsx";
import { openFiles, openings, openText, problems, stopReading } from "./opening.ts";
import { Problems } from "./Problems.tsx";
import { GamesScreen } from "./progress/GamesScreen.tsx";
import styles from "./ReviewView.module.css";
import { StartScreen } from "./StartScreen.tsx";

// Apart from the other parameters, so that a step of the replay draws the replay alone.
const game = computed(() => link.values.value.game);
const games = computed(() => link.values.value.games?.join("-"));

function Screen(): JSX.Element {
  if (game.value) return <GameScreen key={game.value} id={game.value} />;
  return games.value ? <GamesScreen key={games.value} ids={games.value.split("-")} /> : <StartScreen />;
}

function Notices(): JSX.Element {
  const trouble = reviewLogs.trouble.value ?? reviews.trouble.value;
  return (
    <>
      <DamagedLink damage={link.damage.value} />
      {trouble && <Alert>{t.storage[trouble]}</Alert>}
      <Problems />
      <Waiting />
    </>
  );
}

/** What went wrong on one screen isn't carried to the next, and a slow file doesn't pull the user back. */
function forgetOpening(): void {
  stopReading();
  problems.value = [];
}

export function ReviewView(): JSX.Element {
  useLayoutEffect(() => {
    const stops = [game.subscribe(forgetOpening), games.subscribe(forgetOpening), forgetOpening];
    return () => {
      for (const stop of stops) stop();
    };
  }, []);
  useEffect(
    () =>
      handedLog.subscribe((text) => {
        if (text === undefined) return;
        handedLog.value = undefined;
        openText(text);
      }),
    [],
  );
  useEffect(() => takeLaunchedFiles(openFiles), []);
  return (
    <div class={`${styles.review} stack`} data-part="review">
      <Notices />
      <Screen key={openings.value} />
      <DropZone />
    </div>
  );
}
