import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { download } from "../../files/download.ts";
import { language } from "../../i18n/language.ts";
import type { ShelfName } from "../../state/backup/format.ts";
import { askForPersistence, isPersistenceRefused } from "../../state/persistence.ts";
import { Alert } from "../controls.tsx";
import { t } from "./messages.ts";

type State = "working" | "unloaded" | ShelfName[];

async function exportAll(): Promise<State> {
  const backup = await import("../../state/backup/write.ts").catch(() => undefined);
  if (!backup) return "unloaded";
  const { file, unread } = await backup.writeBackup();
  // Sweden writes a date as ISO does.
  download(`haisai-${new Date().toLocaleDateString("sv")}${unread.length > 0 ? "-incomplete" : ""}.jsonl.gz`, file);
  return unread;
}

/** The button that saves all that the device holds, with `children` beside it. */
export function Export({ children }: { children?: ComponentChildren }): JSX.Element {
  const [state, setState] = useState<State>([]);
  const run = async (): Promise<void> => {
    if (state === "working") return;
    setState("working");
    setState(await exportAll());
  };
  const unread = typeof state === "string" ? [] : state.map((shelf) => t.shelves[shelf]);
  return (
    <>
      <div class="row">
        <button type="button" class="button" aria-disabled={state === "working"} onClick={run}>
          {state === "working" ? t.exporting : t.export}
        </button>
        {children}
      </div>
      {state === "unloaded" && <Alert>{t.unloaded}</Alert>}
      {unread.length > 0 && <Alert>{t.unread(new Intl.ListFormat(language.value).format(unread))}</Alert>}
    </>
  );
}

/** Draw it beside what is kept, once there is any. It shows only if the browser won't promise to keep it. */
export function MayBeCleared({ withExport = true }: { withExport?: boolean }): JSX.Element | null {
  useEffect(() => void askForPersistence(), []);
  if (!isPersistenceRefused.value) return null;
  const note = <p class="note">{t.mayBeCleared}</p>;
  return withExport ? (
    <div class="card stack" id="may-be-cleared">
      {note}
      <Export />
    </div>
  ) : (
    note
  );
}
