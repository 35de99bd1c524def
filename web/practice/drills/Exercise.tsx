// A problem, and what follows its answer whatever the drill.

import type { Move, Tile } from "haisai";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { AppLink } from "../../components/AppLink.tsx";
import { ignoreSecondTap } from "../../components/second-tap.ts";
import { copyText } from "../../files/clipboard.ts";
import { linkOf } from "../../state/address.ts";
import type { Answer } from "../../state/practice-answers.ts";
import { handParams } from "../../state/problem-link.ts";
import { t } from "../messages.ts";
import practiceStyles from "../practice.module.css";
import { setGiven } from "../state/given.ts";
import { type Course, type Posed, practiceParams } from "../state/link.ts";
import { cardOf, forgetCard, record } from "../state/record.ts";
import { timeUntil } from "../times.ts";
import drillsStyles from "./drills.module.css";
import styles from "./Exercise.module.css";
import { useDrillKeys } from "./keys.ts";
import { MoveDrill } from "./MoveDrill.tsx";
import { Circumstances } from "./parts.tsx";
import { ScoringDrill } from "./ScoringDrill.tsx";
import { WaitsDrill } from "./WaitsDrill.tsx";

interface ExerciseProps {
  posed: Posed;
  course: Course;
  given: Answer | undefined;
  isSeeking: boolean;
  onNext(): void;
}

/** A switch stays where it is, and may be pressed twice. */
function guardAgainstSecondTap(event: MouseEvent): void {
  if (!(event.target as Element).closest("[aria-pressed]")) ignoreSecondTap(event);
}

function Onward({ posed, isSeeking, onNext }: ExerciseProps): JSX.Element {
  const { key, problem, question } = posed;
  const next = useRef<HTMLButtonElement>(null);
  // It follows the verdict, so both come into sight.
  useLayoutEffect(() => {
    next.current?.focus({ preventScroll: true });
    next.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const card = cardOf(key);
  return (
    <>
      <button ref={next} type="button" class={`button primary ${drillsStyles.next}`} data-key="n" onClick={onNext}>
        {isSeeking ? <span class={practiceStyles.dealing}>{t.dealing}</span> : t.next}
      </button>
      <div class={`row ${drillsStyles.afterwards}`}>
        <AppLink to={handParams(problem)} class="button quiet">
          {t.openInHand}
        </AppLink>
        <button
          type="button"
          class="button quiet"
          onClick={() => copyText(linkOf(practiceParams({ drill: question.drill }, problem)))}
        >
          {t.copyLink}
        </button>
        {card && card.due > Date.now() && (
          <span class={drillsStyles.comesBack}>
            <small>{t.comesBack(timeUntil(card.due, Date.now()))}</small>
            <button type="button" class="button quiet" onClick={() => forgetCard(key)}>
              {t.dontAskAgain}
            </button>
          </span>
        )}
      </div>
    </>
  );
}

export function Exercise(props: ExerciseProps): JSX.Element {
  const { posed, course, given } = props;
  const section = useRef<HTMLElement>(null);
  const isRecording = useRef(false);
  useDrillKeys(section);
  // The button that led here is gone, and the keyboard would start again from the top of the page.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) section.current?.focus({ preventScroll: true });
  }, [given]);

  // Written before it shows, so that a reload can't give a second try.
  const onAnswer = async (answer: Answer, right: boolean): Promise<void> => {
    if (given !== undefined || isRecording.current) return;
    isRecording.current = true;
    await record(posed, answer, right, course);
    isRecording.current = false;
    setGiven(posed.key, answer);
  };
  const shared = { ...posed, onAnswer, onward: <Onward {...props} /> };
  const { drill } = posed.question;
  return (
    <section
      ref={section}
      class={styles.exercise}
      data-drill={drill}
      tabIndex={-1}
      aria-label={t.drills[drill]}
      onClickCapture={guardAgainstSecondTap}
    >
      <Circumstances problem={posed.problem} />
      {drill === "waits" ? (
        <WaitsDrill {...shared} given={given as Tile[] | undefined} />
      ) : drill === "scoring" ? (
        <ScoringDrill {...shared} given={given as number | undefined} />
      ) : (
        <MoveDrill {...shared} given={given as Move | undefined} />
      )}
    </section>
  );
}
