import { computed } from "@preact/signals";
import type { JudgedDecision } from "haisai";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { goalLine } from "../board/goal/label.ts";
import { haisai } from "../client/module.ts";
import { Alert } from "../components/controls.tsx";
import { Fold } from "../components/Fold.tsx";
import { SavedGoal } from "../goal/SavedGoal.tsx";
import { formatInteger } from "../i18n/numbers.ts";
import { catalogue, presentId } from "../state/review-filing.ts";
import type { ReviewEntry } from "../state/reviews.ts";
import { Costliest } from "./Costliest.tsx";
import { Course } from "./Course.tsx";
import styles from "./GameScreen.module.css";
import { goalFor } from "./goal.ts";
import { LogNotes } from "./LogNotes.tsx";
import { titleOf } from "./library/listing.ts";
import { link } from "./link.ts";
import { t } from "./messages.ts";
import { TopBar } from "./Opener.tsx";
import { adoptPlayedGame } from "./opening.ts";
import { Progress } from "./Progress.tsx";
import { remember, shownNames } from "./players.ts";
import { jumpTo, Replay, showReplay } from "./Replay.tsx";
import replayStyles from "./replay-parts.module.css";
import { useReviewers } from "./reviewers.ts";
import { Summary } from "./Summary.tsx";
import { type Absence, type KeptGame, keepResult, keptDecisions, load, loadParts, setPlayer } from "./shelving.ts";

const askedPlayer = computed(() => link.values.value.player);

interface PlayerProps {
  kept: KeptGame;
  player: number;
}

function PlayerChoice({ kept, player }: PlayerProps): JSX.Element {
  const { entry, replay } = kept;
  const choose = (chosen: number): void => {
    remember(entry, chosen);
    entry.player = chosen;
    void setPlayer(kept.id, chosen);
    link.set({ player: chosen }, { replace: true });
  };
  return (
    <fieldset class={styles.playerChoice}>
      <legend>{t.whose}</legend>
      {shownNames(entry).map((name, each) => {
        const place = replay.standings?.[each]?.place;
        const isVisible = entry.players.includes(each);
        return (
          <button
            key={each}
            type="button"
            aria-pressed={each === player}
            disabled={!isVisible}
            onClick={() => choose(each)}
          >
            <bdi>{name}</bdi>
            <small>
              {place && `${t.place(place)} · `}
              {isVisible ? formatInteger(replay.scores[each] as number) : t.hidden}
            </small>
          </button>
        );
      })}
    </fieldset>
  );
}

function GoalLine({ entry, player }: { entry: ReviewEntry; player: number }): JSX.Element {
  const { name, isFromLog } = goalFor(entry, player);
  if (isFromLog) return <p class={`note ${styles.reviewGoal}`}>{t.goalFromLog(goalLine(name))}</p>;
  return (
    <Fold class={styles.reviewGoal} summary={goalLine(name)}>
      <SavedGoal rules={entry.about?.rules} />
    </Fold>
  );
}

function PlayerReview({ kept, player }: PlayerProps): JSX.Element {
  const { game, replay } = kept;
  const { goal } = goalFor(kept.entry, player);
  const decisions = useMemo(() => haisai.decisionsIn(game, player), []);
  const [rounds, setRounds] = useState<(JudgedDecision[] | undefined)[]>(() => {
    const known = keptDecisions(kept, player);
    return replay.rounds.map((_, place) => known?.filter(({ round }) => round === place));
  });
  const work = useReviewers("", async (reviewers) => {
    const found = [...rounds];
    const waiting = [...found.keys()].filter((round) => !found[round]);
    if (waiting.length === 0) return;
    await reviewers.judge(game, player, goal, waiting, (round, judged) => {
      found[round] = judged;
      if (found.includes(undefined)) setRounds([...found]);
    });
    // Kept before it shows as finished, so that a reload at that moment costs nothing.
    await keepResult(kept, player, found.flat() as JudgedDecision[], goal);
    setRounds(found);
  });

  const judged = rounds.flatMap((each) => each ?? []);
  const summary = haisai.summarizeReview(judged);
  const isFilling = rounds.includes(undefined);
  const split = useMemo(
    () => (isFilling ? null : haisai.gameRecord(game, player, judged, { goal }).split),
    [isFilling],
  );
  const [done, total] = [judged.length, decisions.length];
  const progress = <Progress work={work} done={done} total={total} count={t.decisionsDone(done, total)} />;
  const shortcut = (
    <button
      type="button"
      class={`button ${replayStyles.toReplay}`}
      onClick={() => jumpTo(link.values.peek().at ?? decisions[0]?.event)}
    >
      {t.toReplay}
    </button>
  );
  return (
    <div class={replayStyles.reviewGame}>
      <Summary
        title={t.summary}
        summary={summary}
        progress={isFilling ? progress : undefined}
        shortcut={shortcut}
        split={split}
      >
        <Costliest
          title={t.costliest}
          costliest={summary.costliest.map((decision) => ({ decision, kept, player }))}
          isFilling={isFilling}
          onOpen={({ decision }) => jumpTo(decision.event)}
        />
        <Course
          kept={kept}
          player={player}
          judged={rounds}
          onRound={(round) => jumpTo(replay.rounds[round]?.firstEvent)}
        />
      </Summary>
      <Replay kept={kept} player={player} decisions={decisions} judged={judged} />
    </div>
  );
}

/** A game of Play is copied to Review's own shelf, and the address then names the copy, as it does for a merged entry. */
async function find(id: string): Promise<KeptGame | Absence | { copy: string }> {
  const kept = await load(id);
  if (kept !== "missing") return kept;
  const present = presentId(id, (await catalogue.settled()).items);
  if (present && present !== id) return { copy: present };
  const adopted = await adoptPlayedGame(id);
  return typeof adopted === "string" ? adopted : { copy: adopted.id };
}

export function GameScreen({ id }: { id: string }): JSX.Element {
  const [kept, setKept] = useState<KeptGame | Absence | "unloaded">();
  useEffect(() => {
    let isShown = true;
    const show = (found: Awaited<ReturnType<typeof find>>): void => {
      if (!isShown) return;
      if (typeof found === "object" && "copy" in found) link.set({ game: found.copy }, { replace: true });
      else setKept(found);
    };
    loadParts().then(
      () => find(id).then(show),
      () => setKept("unloaded"),
    );
    return () => {
      isShown = false;
    };
  }, []);
  useEffect(() => {
    if (link.values.peek().at !== undefined) showReplay();
  }, [kept]);

  if (typeof kept !== "object") {
    return (
      <>
        <TopBar title={kept ? t.title : t.reading} />
        {kept && <Alert>{t.causes[kept]}</Alert>}
      </>
    );
  }
  const player = kept.entry.players.find((each) => each === askedPlayer.value) ?? kept.entry.player;
  return (
    <>
      <TopBar title={titleOf(kept.entry)} />
      <PlayerChoice kept={kept} player={player} />
      <LogNotes kept={kept} player={player} />
      <GoalLine entry={kept.entry} player={player} />
      <PlayerReview key={`${player} ${goalFor(kept.entry, player).name}`} kept={kept} player={player} />
    </>
  );
}
