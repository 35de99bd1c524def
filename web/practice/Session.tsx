// One problem after another, from a drill or a set.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { WorkerFailed } from "../client/failures.ts";
import { WorkerAlert } from "../client/WorkerAlert.tsx";
import { AppLink } from "../components/AppLink.tsx";
import { Alert } from "../components/controls.tsx";
import { refusalCause } from "../i18n/refusals.ts";
import shellStyles from "../shell/shell.module.css";
import { params, type StepOptions } from "../state/address.ts";
import { practiceLevel } from "../state/settings.ts";
import { Exercise } from "./drills/Exercise.tsx";
import { DailyCard, DailyMarks } from "./home/DailyCard.tsx";
import { MissedCard } from "./home/MissedCard.tsx";
import { LevelChoice } from "./LevelChoice.tsx";
import { t } from "./messages.ts";
import practiceStyles from "./practice.module.css";
import { ask, nextStep } from "./state/course.ts";
import { dayAt } from "./state/days.ts";
import { useGiven } from "./state/given.ts";
import { type Course, type PracticeLink, practiceParams } from "./state/link.ts";
import { cardOf, dueCards, forgetCard } from "./state/record.ts";

type Progress = { link: PracticeLink; state: "seeking" | "ended" | WorkerFailed };

export function Session({ link }: { link: PracticeLink }): JSX.Element {
  const { posed, unaskable } = link;
  const course = { ...link.course, drill: posed?.question.drill ?? link.course.drill };
  const day = course.day ?? dayAt(Date.now());
  const [progress, setProgress] = useState<Progress>();
  const state = progress?.link === link ? progress.state : undefined;

  const goOn = async (wanted: Course, options?: StepOptions): Promise<void> => {
    const from = params.peek();
    setProgress({ link, state: "seeking" });
    try {
      const step = await nextStep(wanted);
      // The player may have gone elsewhere meanwhile.
      if (params.peek() !== from) return;
      setProgress({ link, state: "ended" });
      ask(step, options);
    } catch (error) {
      if (!(error instanceof WorkerFailed)) throw error;
      setProgress({ link, state: error });
    }
  };
  const given = useGiven(posed, course);
  const isEmpty = (!posed && !unaskable) || given === "settled";
  const next = (): void => {
    if (state !== "seeking") goOn(course, { replace: isEmpty });
  };
  useEffect(() => {
    if (isEmpty) next();
  }, [link, isEmpty]);

  const skip = (): void => {
    if (unaskable && cardOf(unaskable.key)) forgetCard(unaskable.key);
    goOn({ ...course, drill: course.drill ?? "discard" });
  };

  return (
    <>
      <div class={practiceStyles.sessionBar}>
        <AppLink to={practiceParams()} class="button quiet back" label={t.allDrills}>
          <span class="chevron" />
          <span class={practiceStyles.backWord}>{t.allDrills}</span>
        </AppLink>
        <h2>{course.set ? t.sets[course.set] : course.drill && t.drills[course.drill]}</h2>
        {course.set === "daily" && posed && <DailyMarks day={day} current={course.drill} />}
        {course.set === "due" && posed && <span class="note">{t.dueCount(dueCards(Date.now()).length)}</span>}
        {!course.set && course.drill && (
          <LevelChoice
            level={course.level ?? practiceLevel.value}
            onChange={(level) => ask({ course: { drill: course.drill, level } })}
          />
        )}
      </div>
      {state instanceof WorkerFailed && <WorkerAlert failure={state} onRetry={next} />}
      {posed && given !== "settled" && (
        <Exercise
          key={posed.key}
          posed={posed}
          course={course}
          given={given}
          isSeeking={state === "seeking"}
          onNext={next}
        />
      )}
      {unaskable && (
        <Alert>
          <p>
            {t.unaskable} {unaskable.refusal && refusalCause(unaskable.refusal)}
          </p>
          <button type="button" class="button" onClick={skip}>
            {t.another}
          </button>
          <AppLink class="button" to={{ ...params.value, view: undefined, drill: undefined }}>
            {t.openInHand}
          </AppLink>
        </Alert>
      )}
      {isEmpty && state === "ended" && (course.set === "daily" ? <DailyCard day={day} /> : <MissedCard />)}
      {isEmpty && state === "seeking" && (
        <p class={`${shellStyles.loading} ${practiceStyles.dealing}`} role="status">
          {t.dealing}
        </p>
      )}
    </>
  );
}
