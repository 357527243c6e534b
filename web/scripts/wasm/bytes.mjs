// Reads and writes the few parts of WebAssembly's binary format that the build rewrites.

export class Reader {
  constructor(bytes, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  get done() {
    return this.at >= this.bytes.length;
  }

  take(length) {
    this.at += length;
    if (this.at > this.bytes.length) throw new Error("a section or function ends too soon");
    return this.bytes.subarray(this.at - length, this.at);
  }

  byte() {
    if (this.done) throw new Error("a section or function ends too soon");
    return this.bytes[this.at++];
  }

  /** Reads bytes that follow their own length. */
  sized() {
    return this.take(this.number());
  }

  /** Reads LEB128, which is exact up to 2^53. */
  number() {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.byte();
      value += (byte & 127) * scale;
      if (!(byte & 128)) return value;
    }
  }

  /** Reads LEB128's signed form, which is exact up to seven bytes. */
  signed() {
    const start = this.at;
    const value = this.number();
    return this.bytes[this.at - 1] & 64 ? value - 128 ** (this.at - start) : value;
  }
}

/** Adds a number to a list of bytes as LEB128. The signed form keeps the last byte's top bit for the sign. */
export function putNumber(bytes, value, signed = false) {
  for (const limit = signed ? 64 : 128; value >= limit || value < -limit; value = Math.floor(value / 128)) {
    bytes.push((value & 127) | 128);
  }
  bytes.push(value & 127);
  return bytes;
}

export const leb128 = (value, { signed = false } = {}) => putNumber([], value, signed);

export const withSize = (bytes) => Buffer.concat([Buffer.from(leb128(bytes.length)), bytes]);

/** The magic number "\0asm", and version 1. */
const HEADER = Buffer.from([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);

export const sectionId = { custom: 0, type: 1, import: 2, function: 3, export: 7, code: 10, data: 11 };

/** A module's sections, each as its `id` and its `bytes`. */
export function readSections(wasm) {
  if (!HEADER.equals(wasm.subarray(0, HEADER.length))) throw new Error("WebAssembly's magic number is missing");
  const reader = new Reader(wasm, HEADER.length);
  const sections = [];
  while (!reader.done) sections.push({ id: reader.byte(), bytes: reader.sized() });
  return sections;
}

export function writeSections(sections) {
  return Buffer.concat([HEADER, ...sections.flatMap(({ id, bytes }) => [Buffer.of(id), withSize(bytes)])]);
}

export function findSection(sections, name) {
  const section = sections.find(({ id }) => id === sectionId[name]);
  if (!section) throw new Error(`the ${name} section is missing`);
  return section;
}

/** The bodies of the functions in a code section. */
export function readFunctions(section) {
  const reader = new Reader(section);
  return Array.from({ length: reader.number() }, () => reader.sized());
}

export function writeFunctions(bodies) {
  return Buffer.concat([Buffer.from(leb128(bodies.length)), ...bodies.map(withSize)]);
}
