// A file's lines, whether it is gzipped or a browser has unpacked it on the way.

/** A little under the longest string that a browser can hold. */
export const MOST_MEGABYTES = 500;

export class TooLong extends Error {}

const GZIP = 0x1f8b;

async function textOf(file: Blob): Promise<ReadableStream<string>> {
  const isPacked = file.size > 1 && new DataView(await file.slice(0, 2).arrayBuffer()).getUint16(0) === GZIP;
  const bytes = isPacked ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file.stream();
  return bytes.pipeThrough(new TextDecoderStream());
}

/** The text in pieces, as it is read. */
export async function* piecesOf(file: Blob): AsyncGenerator<string> {
  // Safari can't iterate over a stream.
  const reader = (await textOf(file)).getReader();
  try {
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) yield piece.value;
  } finally {
    reader.cancel().catch(() => {});
  }
}

function joined(start: string, more: string): string {
  if (start.length + more.length > MOST_MEGABYTES * 1e6) throw new TooLong();
  return start + more;
}

/** Without the blank ones. */
export async function* linesOf(file: Blob): AsyncGenerator<string> {
  let begun = "";
  for await (const piece of piecesOf(file)) {
    const [first = "", ...others] = piece.split("\n");
    const lines = [joined(begun, first), ...others];
    begun = lines.pop() as string;
    yield* lines.filter((line) => /\S/.test(line));
  }
  if (/\S/.test(begun)) yield begun;
}

export async function wholeText(file: Blob): Promise<string> {
  let text = "";
  for await (const piece of piecesOf(file)) text = joined(text, piece);
  return text;
}

export async function firstOf<Item>(items: AsyncIterable<Item>): Promise<Item | undefined> {
  for await (const item of items) return item;
  return undefined;
}
