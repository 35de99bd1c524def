import { reviewLogs } from "../reviews.ts";
import { settings } from "../settings.ts";
import { FORMAT, type Line, SHELVES, type ShelfName, VERSION } from "./format.ts";

const READ_AT_ONCE: Record<ShelfName, number> = { games: 50, reviews: 50, missed: 2000, answers: 2000 };

/** A review's decisions are left out: they are judged again when the game is opened. Its summary stays, for the lists. */
function withoutDecisions(stored: unknown): unknown {
  const { value } = reviewLogs.read(stored);
  return value ? reviewLogs.versioned({ ...value, decisions: {} }) : stored;
}

async function linesOf(shelf: ShelfName, ids: readonly string[]): Promise<Line[]> {
  const items = await SHELVES[shelf].export(ids);
  const logs = shelf === "reviews" ? (await reviewLogs.export(ids)).map(withoutDecisions) : [];
  return ids.flatMap((id, place) => (items[place] ? { shelf, id, item: items[place], log: logs[place] } : []));
}

const textOf = (lines: readonly object[]): string => lines.map((line) => `${JSON.stringify(line)}\n`).join("");

async function* texts(unread: Set<ShelfName>): AsyncGenerator<string> {
  const chosen = Object.fromEntries([...settings].map(([name, setting]) => [name, setting.get()]));
  yield textOf([{ format: FORMAT, version: VERSION, settings: chosen }]);
  let items = 0;
  for (const shelf of Object.keys(SHELVES) as ShelfName[]) {
    const leftOut = (): [] => {
      unread.add(shelf);
      return [];
    };
    const ids = [...new Set([...(await SHELVES[shelf].ids().catch(leftOut)), ...SHELVES[shelf].heldIds()])];
    while (ids.length > 0) {
      const lines = await linesOf(shelf, ids.splice(0, READ_AT_ONCE[shelf])).catch(leftOut);
      items += lines.length;
      yield textOf(lines);
    }
  }
  yield textOf([{ items }]);
}

/** `unread` names the shelves that storage would not give in full. The file has all the rest. */
export async function writeBackup(): Promise<{ file: Blob; unread: ShelfName[] }> {
  const unread = new Set<ShelfName>();
  const source = texts(unread);
  const text = new ReadableStream<BufferSource>({
    async pull(stream) {
      const { done, value } = await source.next();
      done ? stream.close() : stream.enqueue(new TextEncoder().encode(value));
    },
  });
  const headers = { "content-type": "application/gzip" };
  const file = await new Response(text.pipeThrough(new CompressionStream("gzip")), { headers }).blob();
  return { file, unread: [...unread] };
}
