import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Alert } from "../../components/controls.tsx";
import { Export, MayBeCleared } from "../../components/keeping/Export.tsx";
import { formatPercent } from "../../i18n/numbers.ts";
import { MOST_MEGABYTES } from "../../state/backup/lines.ts";
import type { Refused, Restored } from "../../state/backup/read.ts";
import styles from "../practice.module.css";
import { answers, cards } from "../state/record.ts";
import { t } from "./messages.ts";

/** A number is the share done so far. An import goes on while another view is open, and its report waits here. */
const outcome = signal<Restored | Refused | number | undefined>(undefined);

async function importChosen({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
  const file = input.files?.[0];
  if (!file) return;
  // Or choosing the same file again would do nothing.
  input.value = "";
  const showProgress = (share: number): void => {
    outcome.value = share;
  };
  showProgress(0);
  const backup = await import("../../state/backup/read.ts").catch(() => undefined);
  outcome.value = backup ? await backup.restore(file, showProgress) : "unloaded";
}

function forgetReport(): void {
  if (typeof outcome.value !== "number") outcome.value = undefined;
}

function Report(): JSX.Element | null {
  const now = outcome.value;
  if (now === undefined) return null;
  if (typeof now === "number") {
    return (
      <p>
        {t.working} <span aria-hidden="true">{formatPercent(now, 0)}</span>
      </p>
    );
  }
  if (typeof now === "string") return <Alert>{`${t.refusals(MOST_MEGABYTES)[now]} ${t.unchanged}`}</Alert>;
  const faults = (["failed", "damaged", "newer"] as const).filter((fault) => now[fault] > 0);
  return (
    <>
      <p>{t.imported(now.added, now.kept, now.settings)}</p>
      {faults.length > 0 && <Alert>{faults.map((fault) => t.faults[fault](now[fault])).join(" ")}</Alert>}
    </>
  );
}

export function Backup(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => forgetReport, []);
  return (
    <section class={`card stack ${styles.backup}`} aria-label={t.title}>
      <div>
        <h2>{t.title}</h2>
        <p class="note">{t.help}</p>
      </div>
      {answers.value.length + cards.value.length > 0 && <MayBeCleared withExport={false} />}
      <Export>
        <button
          type="button"
          class="button"
          disabled={typeof outcome.value === "number"}
          onClick={() => picker.current?.click()}
        >
          {t.import}
        </button>
        <input ref={picker} type="file" hidden onChange={importChosen} />
      </Export>
      <div class="stack" id="import-report" role="status">
        <Report />
      </div>
    </section>
  );
}
