import { InputError } from "haisai";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { WorkerFailed } from "../client/failures.ts";
import { WorkerAlert } from "../client/WorkerAlert.tsx";
import { AppLink } from "../components/AppLink.tsx";
import { Alert } from "../components/controls.tsx";
import { DamagedLink } from "../components/DamagedLink.tsx";
import { refusalCause } from "../i18n/refusals.ts";
import styles from "../shell/shell.module.css";
import { savedGames } from "../state/saved-games.ts";
import { LOBBY, link } from "./link.ts";
import { Lobby } from "./lobby/Lobby.tsx";
import { Standings } from "./lobby/Standings.tsx";
import { Match } from "./match/Match.ts";
import { findGame, forgetDeletion, isObstacle, newGame, type Obstacle } from "./match/opening.ts";
import { t } from "./messages.ts";
import { GameScreen } from "./screen/GameScreen.tsx";

async function openMatch(id: string, isWanted: () => boolean): Promise<Match | Obstacle | WorkerFailed | undefined> {
  const { terms } = link.peek();
  try {
    const found = await findGame(id);
    const game = found === "missing" && terms ? await newGame(terms) : found;
    if (!isWanted()) return undefined;
    return isObstacle(game) ? game : new Match(id, game);
  } catch (error) {
    if (error instanceof WorkerFailed) return error;
    throw error;
  }
}

function Running({ match }: { match: Match }): JSX.Element {
  const saved = match.saved.value;
  return saved.result ? <Standings id={match.id} saved={saved} /> : <GameScreen match={match} />;
}

function Game({ id }: { id: string }): JSX.Element {
  const [opened, setOpened] = useState<Awaited<ReturnType<typeof openMatch>>>();
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let isWanted = true;
    const opening = openMatch(id, () => isWanted);
    opening.then(setOpened);
    return () => {
      isWanted = false;
      opening.then((match) => match instanceof Match && match.close());
    };
  }, [id, tries]);

  const retry = (): void => setTries(tries + 1);
  if (!opened) return <p class={styles.loading}>{t.dealing}</p>;
  if (opened instanceof WorkerFailed) return <WorkerAlert failure={opened} onRetry={retry} />;
  if (opened instanceof Match && !opened.isDeleted.value) return <Running match={opened} />;
  const obstacle = opened instanceof Match ? "deleted" : opened;
  return (
    <Alert>
      <p>{obstacle instanceof InputError ? refusalCause(obstacle) : t.obstacles[obstacle]}</p>
      {obstacle === "deleted" && link.value.terms && (
        <button type="button" class="button" onClick={() => forgetDeletion(id).then(retry)}>
          {t.sameWalls}
        </button>
      )}
      <AppLink to={LOBBY} class="button">
        {t.toGames}
      </AppLink>
    </Alert>
  );
}

function StorageAlert(): JSX.Element | null {
  const trouble = savedGames.trouble.value;
  return trouble ? <Alert>{t.storage[trouble]}</Alert> : null;
}

export function PlayView(): JSX.Element {
  const { id, damage } = link.value;
  return (
    <>
      <DamagedLink damage={damage} />
      <StorageAlert />
      {id ? <Game key={id} id={id} /> : <Lobby />}
    </>
  );
}
