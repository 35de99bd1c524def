import type { JSX } from "preact";
import { Alert } from "../../components/controls.tsx";
import { formatInteger } from "../../i18n/numbers.ts";
import { compact, duration } from "../format.ts";
import styles from "../tenhou.module.css";
import { t } from "./messages.ts";
import type { Run } from "./Run.ts";

export function Progress({ run }: { run: Run | undefined }): JSX.Element {
  const dealt = run?.totals.value.deals ?? 0;
  const seconds = run?.seconds.value ?? 0;
  const rate = dealt / seconds;
  const time = run && rate > 0 ? duration(run.over ? seconds : (run.plan.deals - dealt) / rate) : "–";
  return (
    <div class={styles.runProgress}>
      <p class="note" role="status">
        {run ? (
          <>
            <b>{t.progress.statuses[run.status.value]}</b> · {t.progress.plan(run.plan)}
          </>
        ) : (
          t.progress.ready
        )}
      </p>
      <progress aria-label={t.progress.progress} value={dealt} max={run?.plan.deals ?? 1} />
      <dl class={styles.stats}>
        <div>
          <dt>{t.progress.dealt}</dt>
          <dd>{formatInteger(dealt)}</dd>
        </div>
        <div>
          <dt>{t.progress.rate}</dt>
          <dd>{rate > 0 ? compact(rate) : "–"}</dd>
        </div>
        <div>
          <dt>{run?.over ? t.progress.taken : t.progress.left}</dt>
          <dd>{time}</dd>
        </div>
      </dl>
      {run?.status.value === "stalled" && <Alert>{t.progress.stalled}</Alert>}
    </div>
  );
}
