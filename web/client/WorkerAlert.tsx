import type { JSX } from "preact";
import { Alert } from "../components/controls.tsx";
import type { WorkerFailed } from "./failures.ts";
import { t } from "./messages.ts";

/** `onRetry` asks again; the client starts a new worker for it. */
export function WorkerAlert({ failure, onRetry }: { failure: WorkerFailed; onRetry: () => void }): JSX.Element {
  return (
    <Alert>
      <p>{t[failure.how]}</p>
      <button type="button" class="button" onClick={onRetry}>
        {t.retry}
      </button>
    </Alert>
  );
}
