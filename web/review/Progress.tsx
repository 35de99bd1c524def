import { InputError } from "haisai";
import type { JSX } from "preact";
import { WorkerAlert } from "../client/WorkerAlert.tsx";
import { Alert } from "../components/controls.tsx";
import { refusalCause } from "../i18n/refusals.ts";
import { t } from "./messages.ts";
import styles from "./Progress.module.css";
import type { Work } from "./reviewers.ts";

interface ProgressProps {
  work: Work;
  done: number;
  total: number;
  /** The two counts in words. */
  count: string;
}

export function Progress({ work, done, total, count }: ProgressProps): JSX.Element {
  if (work.state instanceof InputError) return <Alert>{t.refused + t.joiner + refusalCause(work.state)}</Alert>;
  if (typeof work.state === "object") return <WorkerAlert failure={work.state} onRetry={work.resume} />;
  const isRunning = work.state === "running";
  return (
    <div class={styles.reviewProgress}>
      <progress value={done} max={total} aria-label={t.reviewing} />
      <small>{isRunning ? count : t.stopped(count)}</small>
      <button type="button" class="button" onClick={isRunning ? work.stop : work.resume}>
        {isRunning ? t.stop : t.resume}
      </button>
    </div>
  );
}
