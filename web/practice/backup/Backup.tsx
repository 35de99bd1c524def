import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Alert } from "../../components/controls.tsx";
import { download } from "../../files/download.ts";
import styles from "../practice.module.css";
import { dateOf, dayAt } from "../state/days.ts";
import { backupFile, MAX_MEGABYTES, type Refused, type Restored, restore } from "./file.ts";
import { t } from "./messages.ts";

function Report({ outcome }: { outcome: Restored | Refused }): JSX.Element {
  if (typeof outcome === "string") return <Alert>{`${t.refusals(MAX_MEGABYTES)[outcome]} ${t.unchanged}`}</Alert>;
  const faults = (["failed", "damaged", "newer"] as const).filter((fault) => outcome[fault] > 0);
  return (
    <>
      <p>{t.imported(outcome.added, outcome.kept, outcome.settings)}</p>
      {faults.length > 0 && <Alert>{faults.map((fault) => t.faults[fault](outcome[fault])).join(" ")}</Alert>}
    </>
  );
}

export function Backup(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<Restored | Refused | "working">();
  const take = async ({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    // Or choosing the same file again would do nothing.
    input.value = "";
    setOutcome("working");
    setOutcome(await restore(file));
  };
  return (
    <section class={`card stack ${styles.backup}`} aria-label={t.title}>
      <div>
        <h2>{t.title}</h2>
        <p class="note">{t.help}</p>
      </div>
      <div class="row">
        <button
          type="button"
          class="button"
          onClick={async () => download(`haisai-${dateOf(dayAt(Date.now()))}.json`, await backupFile())}
        >
          {t.export}
        </button>
        <button type="button" class="button" disabled={outcome === "working"} onClick={() => picker.current?.click()}>
          {t.import}
        </button>
        <input ref={picker} type="file" accept=".json,application/json" hidden onChange={take} />
      </div>
      <div class="stack" id="import-report" role="status">
        {outcome === "working" ? t.working : outcome && <Report outcome={outcome} />}
      </div>
    </section>
  );
}
