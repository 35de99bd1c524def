// Reads what wasm/boundary/wire.hpp wrote, in the same order.

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

interface Piece {
  numbers: Float64Array;
  bytes: Uint8Array;
}

/** Of a reply that outgrew the module's room for it. */
let earlierPieces: Piece[] = [];
let numbers: Float64Array = new Float64Array();
let nextNumber = 0;
let bytes: Uint8Array = new Uint8Array();
let nextByte = 0;
/** All the reply's texts, decoded on first use: a slice of it costs less than a call of the decoder. */
let decoded: string | undefined;

/** The `Writer::Message` at `address`. */
function pieceAt(words: Uint32Array, address: number): Piece {
  const field = (index: number): number => words[address / 4 + index] as number;
  const { buffer } = words;
  return { numbers: new Float64Array(buffer, field(0), field(1)), bytes: new Uint8Array(buffer, field(2), field(3)) };
}

function joined<Items extends Float64Array | Uint8Array>(Type: new (length: number) => Items, parts: Items[]): Items {
  const all = new Type(parts.reduce((length, part) => length + part.length, 0));
  let length = 0;
  for (const part of parts) {
    all.set(part, length);
    length += part.length;
  }
  return all;
}

export function takePiece(words: Uint32Array, address: number): void {
  const piece = pieceAt(words, address);
  earlierPieces.push({ numbers: piece.numbers.slice(), bytes: piece.bytes.slice() });
}

/** Starts on the reply whose last piece is at `address`. */
export function openReply(words: Uint32Array, address: number): void {
  ({ numbers, bytes } = pieceAt(words, address));
  nextNumber = nextByte = 0;
  decoded = undefined;
  if (earlierPieces.length === 0) return;
  numbers = joined<Float64Array>(Float64Array, [...earlierPieces.map((piece) => piece.numbers), numbers]);
  bytes = joined<Uint8Array>(Uint8Array, [...earlierPieces.map((piece) => piece.bytes), bytes]);
}

/** Lets go of the reply, or of as much of it as came before a crash. */
export function closeReply(): void {
  if (earlierPieces.length === 0) return;
  earlierPieces = [];
  numbers = new Float64Array();
  bytes = new Uint8Array();
  decoded = undefined;
}

export const number = (): number => numbers[nextNumber++] as number;
/** Lets the engine keep it as a small integer. */
export const int = (): number => (numbers[nextNumber++] as number) | 0;
export const flag = (): boolean => numbers[nextNumber++] !== 0;

export function text(): string {
  const start = nextByte;
  nextByte += int();
  decoded ??= decoder.decode(bytes);
  // The places of bytes are those of characters only if each byte made one.
  return decoded.length === bytes.length
    ? decoded.slice(start, nextByte)
    : decoder.decode(bytes.subarray(start, nextByte));
}

export function int8Array(): Int8Array {
  const start = nextByte;
  nextByte += int();
  return new Int8Array(bytes.slice(start, nextByte).buffer);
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
