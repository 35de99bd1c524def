// A problem, and what follows its answer whatever the drill.

import type { Move, Tile } from "haisai";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { AppLink } from "../../components/AppLink.tsx";
import { copyText } from "../../files/clipboard.ts";
import { linkOf } from "../../state/address.ts";
import { handParams } from "../../state/problem-link.ts";
import { t } from "../messages.ts";
import practiceStyles from "../practice.module.css";
import { type Answer, givenAnswers } from "../state/course.ts";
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
  isSeeking: boolean;
  onNext(): void;
}

/** The second tap of a double one would land on whatever took the first one's place. */
function ignoreSecondTap(event: MouseEvent): void {
  if (event.detail < 2 || (event.target as Element).closest("[aria-pressed]")) return;
  event.stopPropagation();
  event.preventDefault();
}

function Onward({ posed, isSeeking, onNext }: ExerciseProps): JSX.Element {
  const { key, problem, question } = posed;
  const next = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => next.current?.focus({ preventScroll: true }), []);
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
  const { posed, course } = props;
  const section = useRef<HTMLElement>(null);
  const given = givenAnswers.value[posed.key];
  useDrillKeys(section);
  // The button that led here is gone, and the keyboard would start again from the top of the page.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) section.current?.focus({ preventScroll: true });
  }, [given]);

  const onAnswer = (answer: Answer, right: boolean): void => {
    if (givenAnswers.peek()[posed.key] !== undefined) return;
    givenAnswers.value = { ...givenAnswers.peek(), [posed.key]: answer };
    record(posed, right, course);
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
      onClickCapture={ignoreSecondTap}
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
