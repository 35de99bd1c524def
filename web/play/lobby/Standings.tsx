import type { Standing } from "haisai";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { formatScore } from "../../board/table/RoundResult.tsx";
import { ask } from "../../client/client.ts";
import { haisai } from "../../client/module.ts";
import { AppLink } from "../../components/AppLink.tsx";
import { ignoreSecondTap } from "../../components/second-tap.ts";
import { announce } from "../../components/Toast.tsx";
import { copyText } from "../../files/clipboard.ts";
import { download } from "../../files/download.ts";
import { formatInteger } from "../../i18n/numbers.ts";
import { linkOf } from "../../state/address.ts";
import { presetOf } from "../../state/rules-link.ts";
import { gameOf, type SavedGame, savedGames } from "../../state/saved-games.ts";
import { idOf, LOBBY, openGame, paramsOf, startGame } from "../link.ts";
import { forgetDeletion } from "../match/opening.ts";
import { t } from "../messages.ts";
import { playerNames } from "../names.ts";
import playStyles from "../play.module.css";
import { finalPoints, termsText } from "../terms.ts";
import { ScoreChart } from "./ScoreChart.tsx";
import styles from "./Standings.module.css";

const FORMATS = [
  { format: "mjai", name: "mjai", extension: "jsonl" },
  { format: "tenhou-json", name: "tenhou.net/6", extension: "json" },
] as const;

async function saveLog(saved: SavedGame, { format, extension }: (typeof FORMATS)[number]): Promise<void> {
  try {
    const text = await ask("writeLog", gameOf(saved), format);
    download(`haisai-${saved.seed}.${extension}`, new Blob([text], { type: "application/octet-stream" }));
  } catch {
    announce(t.saveFailed);
  }
}

async function playSameWalls(saved: SavedGame): Promise<void> {
  let attempt = 1;
  while ((await savedGames.get(idOf(saved, attempt))).value?.result) attempt++;
  await forgetDeletion(idOf(saved, attempt));
  openGame(saved, attempt);
}

function helpText({ hints, coached, takeBacks }: SavedGame["help"]): string {
  const used = [
    hints > 0 && t.help.hints(hints),
    coached > 0 && t.help.coached(coached),
    takeBacks > 0 && t.help.takeBacks(takeBacks),
  ];
  return used.some(Boolean) ? t.help.used(used.filter((each) => each !== false)) : t.help.none;
}

export function Standings({ id, saved }: { id: string; saved: SavedGame }): JSX.Element {
  const replay = useMemo(() => haisai.replay(gameOf(saved)), [saved.log]);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  const names = playerNames(saved);
  const rows = (replay.standings as Standing[])
    .map((standing, player) => ({ ...standing, player, score: replay.scores[player] as number }))
    .sort((a, b) => a.place - b.place);
  const suitsMortal = saved.rules.length === "hanchan" && presetOf(saved.rules)?.key === "tenhou";
  const { players, firstUma, secondUma } = saved.rules;
  const bust = saved.rules.bust ? rows.filter(({ score }) => score < 0) : [];
  return (
    <div class={playStyles.lobby} onClickCapture={ignoreSecondTap}>
      <section class="card stack" id="standings">
        <header>
          <h2 ref={heading} tabIndex={-1}>
            {t.finished(t.place(saved.result?.place ?? 0))}
          </h2>
          <p class="note">{termsText(saved)}</p>
        </header>
        <table class="figures">
          <thead>
            <tr>
              <th scope="col">{t.columns.player}</th>
              <th scope="col">{t.columns.score}</th>
              <th scope="col">{t.columns.points}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ place, points, player, score }) => (
              <tr key={player} class={player === saved.player ? styles.you : undefined}>
                <th scope="row">
                  <span class={playStyles.place} data-place={place}>
                    {t.place(place)}
                  </span>{" "}
                  {names[player]}
                </th>
                <td>{formatScore(score)}</td>
                <td class={points < 0 ? styles.loss : styles.gain}>{finalPoints(points)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <div class="note">
          {bust.length > 0 && <p>{t.bust(bust.map(({ player }) => names[player] as string))}</p>}
          <p>{t.uma(players === 3 ? [firstUma] : [secondUma, firstUma], formatInteger(saved.rules.returnPoints))}</p>
          <p>{helpText(saved.help)}</p>
        </div>
        <div class={styles.finalActions}>
          {!saved.isFromLog && (
            <AppLink to={{ view: "review", game: id }} class="button">
              {t.reviewThis}
            </AppLink>
          )}
          <button type="button" class="button primary" onClick={() => startGame(saved)}>
            {t.again}
          </button>
        </div>
      </section>
      <section class="card stack">
        <ScoreChart replay={replay} names={names} you={saved.player} />
        <div class="row">
          {!saved.isFromLog && (
            <>
              <button type="button" class="button" onClick={() => playSameWalls(saved)}>
                {t.sameWalls}
              </button>
              <button type="button" class="button" onClick={() => copyText(linkOf(paramsOf(saved)))}>
                {t.copyLink}
              </button>
            </>
          )}
          {FORMATS.map((each) => (
            <button key={each.format} type="button" class="button" onClick={() => saveLog(saved, each)}>
              {t.saveAs(each.name)}
            </button>
          ))}
          <AppLink to={LOBBY} class="button">
            {t.toGames}
          </AppLink>
        </div>
        {!suitsMortal && <p class="note">{t.notForMortal}</p>}
      </section>
    </div>
  );
}
