import type { JSX } from "preact";
import { WorkerAlert } from "../core/WorkerAlert.tsx";
import { t } from "./messages.ts";
import type { Work } from "./reviewers.ts";

interface ProgressProps {
  work: Work;
  done: number;
  total: number;
  /** The two counts in words. */
  count: string;
}

export function Progress({ work, done, total, count }: ProgressProps): JSX.Element {
  if (typeof work.state === "object") return <WorkerAlert failure={work.state} onRetry={work.resume} />;
  const isRunning = work.state === "running";
  return (
    <div class="review-progress">
      <progress value={done} max={total} aria-label={t.reviewing} />
      <small>{isRunning ? count : t.stopped(count)}</small>
      <button type="button" class="button" onClick={isRunning ? work.stop : work.resume}>
        {isRunning ? t.stop : t.resume}
      </button>
    </div>
  );
}
