// All that the device holds, as one file. A shelf is covered once its module is loaded, hence the bare imports.
import "../../state/practice-deck.ts";
import "../../state/reviews.ts";
import "../../state/saved-games.ts";
import "../state/answers.ts";
import { settings } from "../../state/settings.ts";
import { exportShelves, type ImportCounts, importShelves, isRecord } from "../../state/shelf.ts";

const FORMAT = "haisai-backup";
const VERSION = 1;
export const MAX_MEGABYTES = 200;

export async function backupFile(): Promise<Blob> {
  const backup = {
    format: FORMAT,
    version: VERSION,
    settings: Object.fromEntries([...settings].map(([name, setting]) => [name, setting.get()])),
    shelves: await exportShelves(),
  };
  return new Blob([JSON.stringify(backup)], { type: "application/json" });
}

export type Refused = "too-large" | "unreadable" | "cut-short" | "no-backup" | "newer";
export type Restored = ImportCounts & { settings: number };

function restoreSettings(saved: Record<string, unknown>, counts: Restored): void {
  for (const [name, text] of Object.entries(saved)) {
    const setting = settings.get(name);
    if (!setting) counts.newer++;
    else if (typeof text === "string" && setting.set(text)) counts.settings++;
    else counts.damaged++;
  }
}

/** Adds to what is here, and takes nothing away. A refused file changes nothing. */
export async function restore(file: File): Promise<Restored | Refused> {
  if (file.size > MAX_MEGABYTES * 1e6) return "too-large";
  const text = await file.text().catch(() => undefined);
  if (text === undefined) return "unreadable";
  let backup: unknown;
  try {
    backup = JSON.parse(text);
  } catch {
    return text.includes(`"${FORMAT}"`) ? "cut-short" : "no-backup";
  }
  if (!isRecord(backup) || backup.format !== FORMAT) return "no-backup";
  if (Number(backup.version) > VERSION) return "newer";
  if (backup.version !== VERSION || !isRecord(backup.shelves) || !isRecord(backup.settings)) return "cut-short";
  const counts = { ...(await importShelves(backup.shelves)), settings: 0 };
  restoreSettings(backup.settings, counts);
  return counts;
}
