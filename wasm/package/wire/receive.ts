// Reads what wasm/boundary/wire.hpp wrote, in the same order.

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

let numbers: Float64Array = new Float64Array();
let nextNumber = 0;
let bytes: Uint8Array = new Uint8Array();
let nextByte = 0;
/** All the reply's texts, if each byte is one character: a slice of it costs less than a call of the decoder. */
let ascii: string | undefined;

/** Starts on the `Writer::Message` at `address`. */
export function openReply(words: Uint32Array, address: number): void {
  const field = (index: number): number => words[address / 4 + index] as number;
  numbers = new Float64Array(words.buffer, field(0), field(1));
  nextNumber = nextByte = 0;
  ascii = "";
  if (field(3) === 0) return;
  bytes = new Uint8Array(words.buffer, field(2), field(3));
  const all = decoder.decode(bytes);
  ascii = all.length === bytes.length ? all : undefined;
}

export const number = (): number => numbers[nextNumber++] as number;
/** Lets the engine keep it as a small integer. */
export const int = (): number => (numbers[nextNumber++] as number) | 0;
export const flag = (): boolean => numbers[nextNumber++] !== 0;

export function text(): string {
  const start = nextByte;
  nextByte += int();
  return ascii?.slice(start, nextByte) ?? decoder.decode(bytes.subarray(start, nextByte));
}

export function int8Array(): Int8Array {
  const length = int();
  nextNumber += length;
  return new Int8Array(numbers.subarray(nextNumber - length, nextNumber));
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
