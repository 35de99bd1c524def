import { useSignal, useSignalEffect } from "@preact/signals";
import type { RulePreset } from "haisai";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { Tiles } from "../../board/Tile.tsx";
import { roundTitle } from "../../board/table/seats.ts";
import { attempt, haisai } from "../../client/module.ts";
import { AppLink } from "../../components/AppLink.tsx";
import { Segmented, Switch } from "../../components/controls.tsx";
import { Fold } from "../../components/Fold.tsx";
import { MayBeCleared } from "../../components/keeping/Export.tsx";
import { SavedGoal } from "../../goal/SavedGoal.tsx";
import { formatInteger } from "../../i18n/numbers.ts";
import { presetName } from "../../i18n/rules.ts";
import { presets, presetsFor } from "../../state/rules-link.ts";
import { gameOf, type SavedGame, savedGames } from "../../state/saved-games.ts";
import { playCoach, playLength, playLevel, playRules } from "../../state/settings.ts";
import { LOBBY, startGame, type Terms } from "../link.ts";
import { t } from "../messages.ts";
import playStyles from "../play.module.css";
import { termsText } from "../terms.ts";
import { FinishedGames, GameActions, type Listed } from "./GameList.tsx";
import styles from "./Lobby.module.css";
import { Record } from "./Record.tsx";

const EMBLEM = ["1m", "2m", "3m", "0p", "1s", "7z", "6z"];

const chosenPreset = (): RulePreset =>
  presets().find(({ key }) => key === playRules.value) ?? (presets()[0] as RulePreset);

const chosenTerms = (): Omit<Terms, "seed"> => ({
  level: playLevel.value,
  rules: { ...chosenPreset().rules, length: playLength.value },
});

function Options(): JSX.Element {
  const id = useId();
  return (
    <>
      <Segmented
        label={t.length}
        choices={(["hanchan", "east"] as const).map((value) => ({ value, label: t.lengths[value] }))}
        value={playLength.value}
        onChange={(value) => {
          playLength.value = value;
        }}
      />
      <div>
        <Segmented
          label={t.opponents}
          choices={(["casual", "regular", "strong"] as const).map((value) => ({ value, label: t.levels[value][0] }))}
          value={playLevel.value}
          onChange={(value) => {
            playLevel.value = value;
          }}
        />
        <p class="note">{t.levels[playLevel.value][1]}</p>
      </div>
      <div class="segmented">
        <label for={id}>{t.rules}</label>
        <select
          id={id}
          class="field"
          value={chosenPreset().key}
          onChange={({ currentTarget }) => {
            playRules.value = currentTarget.value;
          }}
        >
          {presetsFor(4).map(({ key }) => (
            <option key={key} value={key}>
              {presetName(key)}
            </option>
          ))}
        </select>
      </div>
      <SavedGoal rules={chosenTerms().rules} />
      <Switch
        label={t.coach}
        note={t.coachNote}
        checked={playCoach.value}
        onChange={(isOn) => {
          playCoach.value = isOn;
        }}
      />
    </>
  );
}

function progressOf(saved: SavedGame): string {
  const { value } = attempt(() => haisai.replay(gameOf(saved)));
  const round = value?.rounds.at(-1);
  return round ? t.progress(roundTitle(round), formatInteger(value?.scores[saved.player] ?? 0)) : t.unreadable.damaged;
}

function Unfinished({ game: { id, saved }, isFirst }: { game: Listed; isFirst: boolean }): JSX.Element {
  return (
    <li class="unfinished">
      <div>
        <b>{progressOf(saved)}</b>
        <small>{termsText(saved)}</small>
      </div>
      <GameActions id={id}>
        <AppLink to={{ ...LOBBY, game: id }} class={isFirst ? "button primary" : "button"}>
          {t.resume}
        </AppLink>
      </GameActions>
    </li>
  );
}

export function Lobby(): JSX.Element {
  const listing = useSignal<Awaited<ReturnType<typeof savedGames.list>> | undefined>(undefined);
  useSignalEffect(() => {
    savedGames.change.value;
    savedGames.list().then((found) => {
      listing.value = found;
    });
  });
  const games = [...(listing.value?.items ?? [])]
    .map(([id, saved]) => ({ id, saved }))
    .sort((a, b) => b.saved.time - a.saved.time);
  const [latest, ...older] = games.filter(({ saved }) => !saved.result);
  const finished = games.filter(({ saved }) => saved.result);
  const unreadable = [...(listing.value?.unreadable ?? [])];
  return (
    <div class={playStyles.lobby}>
      <div class="stack">
        <section class={styles.lobbyStart}>
          <div aria-hidden="true">
            <Tiles tiles={EMBLEM} />
          </div>
          <h2>{t.headline}</h2>
          <button type="button" class={styles.start} onClick={() => startGame(chosenTerms())}>
            {t.start}
          </button>
          <p>{termsText(chosenTerms())}</p>
        </section>
        {latest && (
          <section class="card stack">
            <h2>{t.underWay}</h2>
            <ul class={playStyles.gameList}>
              <Unfinished key={latest.id} game={latest} isFirst />
            </ul>
            {older.length > 0 && (
              <Fold summary={t.olderGames(older.length)}>
                <ul class={playStyles.gameList}>
                  {older.map((game) => (
                    <Unfinished key={game.id} game={game} isFirst={false} />
                  ))}
                </ul>
              </Fold>
            )}
          </section>
        )}
        {latest && finished.length === 0 && <MayBeCleared />}
        <section class={`card stack ${styles.lobbyOptions}`} aria-label={t.options}>
          <Options />
        </section>
      </div>
      <div class="stack">
        {listing.value && <Record games={finished} players={chosenPreset().rules.players} />}
        {finished.length > 0 && <FinishedGames games={finished} />}
        {finished.length > 0 && <MayBeCleared />}
        {unreadable.length > 0 && (
          <ul class={`card ${playStyles.gameList}`}>
            {unreadable.map(([id, why]) => (
              <li key={id} class="unfinished">
                <div>{t.unreadable[why]}</div>
                {why === "damaged" && <GameActions id={id} />}
              </li>
            ))}
          </ul>
        )}
      </div>
    </div>
  );
}
