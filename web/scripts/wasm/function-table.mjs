// Reads and writes the table in which Go's runtime finds each function's name, frame size and live pointers.
// The layout is that of pcHeader, moduledata and _func in Go's runtime; the magic number changes whenever it does.

import { putNumber, Reader } from "./bytes.mjs";

export const MAGIC = Buffer.from([0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8]);
const HEADER = { functions: 8, names: 32, files: 40, pcTables: 56, index: 64 };
const MODULE = { names: 8, buckets: 152, data: 320 };
const FUNCTION = { name: 4, args: 8, resumeAt: 12, frameTable: 16, lineTable: 24, pcTables: 28, id: 40, data: 43 };
const FUNCTION_SIZE = 44;
const NO_DATA = 0xffffffff;
const ASSEMBLY_FLAG = 4;

/** An address in code is a function's `entry` times this, plus a program counter within the function. */
export const PCS_PER_FUNCTION = 2 ** 16;

export const isAssembly = ({ flags }) => (flags & ASSEMBLY_FLAG) !== 0;

/** Where the parts of the table lie in the image of memory, which begins at the address `start`. */
function locate({ start, image }) {
  const header = image.indexOf(MAGIC);
  if (header < 0) throw new Error("the magic number of Go's function table is missing");
  if (image.includes(MAGIC, header + 1)) throw new Error("the magic number of Go's function table is there twice");
  const long = (at) => Number(image.readBigUInt64LE(at));
  const part = (name) => header + long(header + HEADER[name]);
  const [names, files, pcTables, index] = ["names", "files", "pcTables", "index"].map(part);

  // The module's record begins with the addresses of the header and of the names.
  const pointers = Buffer.alloc(16);
  pointers.writeBigUInt64LE(BigInt(start + header));
  pointers.writeBigUInt64LE(BigInt(start + names), MODULE.names);
  const module = image.indexOf(pointers);
  if (module < 0) throw new Error("the record of Go's module is missing");
  const [data, buckets] = [long(module + MODULE.data) - start, long(module + MODULE.buckets) - start];
  const order = [header, names, files, pcTables, index, data, buckets, image.length];
  if (order.some((at, i) => at <= order[i - 1])) throw new Error("the parts of Go's function table are out of order");
  return { count: long(header + HEADER.functions), names, files, pcTables, index, data, buckets };
}

/** A table by program counter is pairs of varints, and ends with a zero where a later pair would begin. */
function readPcTable(image, start) {
  const reader = new Reader(image, start);
  do {
    reader.number();
    reader.number();
  } while (image[reader.at] !== 0);
  return image.subarray(start, reader.at + 1);
}

/** A table's value at each program counter. A pair holds a change of value, with its sign last, and a length. */
export function valuesOf(pcTable) {
  const reader = new Reader(pcTable.subarray(0, -1));
  const values = [];
  while (!reader.done) {
    const change = reader.number();
    const value = (values.at(-1) ?? -1) + (-(change & 1) ^ (change >>> 1));
    for (let length = reader.number(); length > 0; length--) values.push(value);
  }
  return values;
}

/** The table of these values. The last run is given the most that one byte holds, so that more tables are equal. */
export function pcTableOf(values) {
  const bytes = [];
  for (let pc = 0, end; pc < values.length; pc = end) {
    for (end = pc + 1; values[end] === values[pc]; ) end++;
    const change = values[pc] - (values[pc - 1] ?? -1);
    putNumber(bytes, (change << 1) ^ (change >> 31));
    putNumber(bytes, end < values.length ? end - pc : Math.max(end - pc, 127));
  }
  return Buffer.from([...bytes, 0]);
}

/**
 * Describes each function, in the order of the code. Its `frameTable`, and each of its `pcTables` and its `data`,
 * is bytes, or undefined if it has none. `resumeAt` is where it goes on after a recovered panic, or 0.
 */
export function readFunctionTable(memory) {
  const parts = locate(memory);
  const image = Buffer.from(memory.image);
  const words = (at, length) => Array.from({ length }, (_, i) => image.readUInt32LE(at + 4 * i));
  const pcTable = (offset) => (offset ? readPcTable(image, parts.pcTables + offset) : undefined);
  const functions = Array.from({ length: parts.count }, (_, i) => {
    const at = parts.index + image.readUInt32LE(parts.index + 8 * i + 4);
    const word = (field) => image.readUInt32LE(at + FUNCTION[field]);
    const name = parts.names + word("name");
    return {
      entry: image.readUInt32LE(at),
      name: image.toString("latin1", name, image.indexOf(0, name)),
      args: word("args"),
      resumeAt: word("resumeAt"),
      id: image[at + FUNCTION.id],
      flags: image[at + FUNCTION.id + 1],
      hasLines: word("lineTable") !== 0,
      frameTable: pcTable(word("frameTable")),
      pcTables: words(at + FUNCTION_SIZE, word("pcTables")).map(pcTable),
      data: words(at + FUNCTION_SIZE + 4 * word("pcTables"), image[at + FUNCTION.data]),
    };
  });

  // A piece of data does not state its length, but ends where the next begins.
  const starts = [...new Set(functions.flatMap(({ data }) => data))].filter((at) => at !== NO_DATA);
  starts.sort((a, b) => a - b).push(parts.buckets - parts.data);
  const pieces = new Map(starts.map((at, i) => [at, image.subarray(parts.data + at, parts.data + starts[i + 1])]));
  return functions.map((each) => ({ ...each, data: each.data.map((at) => pieces.get(at)) }));
}

/** Clears a part of the image, and returns a function that stores bytes in it, equal ones once, and gives their offset. */
function refill(part, { from, alignment = 1 }) {
  part.fill(0);
  const offsets = new Map();
  let free = from;
  return (bytes) => {
    const key = bytes.toString("latin1");
    if (!offsets.has(key)) {
      part.set(bytes, free);
      offsets.set(key, free);
      free += Math.ceil(bytes.length / alignment) * alignment;
    }
    return offsets.get(key);
  };
}

const withoutEmptyEnd = (list) => list.slice(0, list.findLastIndex(Boolean) + 1);

/** Writes the functions over the table that they were read from, each under its `storedName`, without files and lines. */
export function writeFunctionTable(memory, functions) {
  const { image } = memory;
  const { count, names, files, pcTables, index, data, buckets } = locate(memory);
  // The index has one more row, for the end of the code. Offset 0 stands for no name, and for no table.
  let at = index + 8 * (count + 1);
  image.fill(0, files, pcTables).fill(0, at, data);
  const storeName = refill(image.subarray(names, files), { from: 1 });
  const storePcTable = refill(image.subarray(pcTables, index), { from: 1 });
  const storeData = refill(image.subarray(data, buckets), { from: 0, alignment: 4 });
  const pcTable = (bytes) => (bytes ? storePcTable(bytes) : 0);

  functions.forEach((each, i) => {
    const [tables, pieces] = [each.pcTables, each.data].map(withoutEmptyEnd);
    image.writeUInt32LE(at - index, index + 8 * i + 4);
    image.writeUInt32LE(each.entry, at);
    const fields = {
      name: storeName(Buffer.from(`${each.storedName}\0`, "latin1")),
      args: each.args,
      resumeAt: each.resumeAt,
      frameTable: pcTable(each.frameTable),
      pcTables: tables.length,
    };
    for (const [field, value] of Object.entries(fields)) image.writeUInt32LE(value, at + FUNCTION[field]);
    image.set([each.id, each.flags, 0, pieces.length], at + FUNCTION.id);
    at += FUNCTION_SIZE;
    for (const bytes of tables) at = image.writeUInt32LE(pcTable(bytes), at);
    for (const bytes of pieces) at = image.writeUInt32LE(bytes ? storeData(bytes) : NO_DATA, at);
  });
}
