// Reads what wasm/boundary/wire.hpp wrote, in the same order.

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

let numbers: Float64Array = new Float64Array();
let nextNumber = 0;
let byteCount = 0;
let nextByte = 0;
let firstByte = 0;
/** All the reply's texts, decoded on first use: a slice of it costs less than a call of the decoder. */
let decoded: string | undefined;

/** Starts on the `Writer::Message` at `address`. */
export function openReply(words: Uint32Array, address: number): void {
  const field = (index: number): number => words[address / 4 + index] as number;
  numbers = new Float64Array(words.buffer, field(0), field(1));
  nextNumber = nextByte = 0;
  firstByte = field(2);
  byteCount = field(3);
  decoded = undefined;
}

export const number = (): number => numbers[nextNumber++] as number;
/** Lets the engine keep it as a small integer. */
export const int = (): number => (numbers[nextNumber++] as number) | 0;
export const flag = (): boolean => numbers[nextNumber++] !== 0;

const bytes = (start: number, end: number): Uint8Array =>
  new Uint8Array(numbers.buffer, firstByte + start, end - start);

export function text(): string {
  const start = nextByte;
  nextByte += int();
  decoded ??= decoder.decode(bytes(0, byteCount));
  // The places of bytes are those of characters only if each byte made one.
  return decoded.length === byteCount ? decoded.slice(start, nextByte) : decoder.decode(bytes(start, nextByte));
}

export function int8Array(): Int8Array {
  const start = nextByte;
  nextByte += int();
  return new Int8Array(bytes(start, nextByte).slice().buffer);
}

export function untilNull<Item>(receive: () => Item | null): Item[] {
  const items: Item[] = [];
  for (let item = receive(); item !== null; item = receive()) items.push(item);
  return items;
}

export function withoutNulls(fields: Record<string, unknown>): Record<string, unknown> {
  const kept: Record<string, unknown> = {};
  for (const key in fields) if (fields[key] !== null) kept[key] = fields[key];
  return kept;
}

export function withoutEmpty(fields: Record<string, unknown>, required: readonly string[]): Record<string, unknown> {
  const kept: Record<string, unknown> = {};
  for (const key in fields) {
    const value = fields[key];
    const isEmpty = value === null || value === false || value === "" || (Array.isArray(value) && value.length === 0);
    if (!isEmpty || required.includes(key)) kept[key] = value;
  }
  return kept;
}
