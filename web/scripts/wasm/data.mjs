// Go's linker cuts a module's data into tens of thousands of segments to skip
// runs of zeros. Zeros cost next to nothing once gzipped, but each segment's
// address does, so one segment makes the download much smaller. Memory starts
// as zeros, so the module's meaning is the same.

import { leb128, Reader, withSize } from "./bytes.mjs";
import { op } from "./instructions.mjs";

/** The kind of segment that is copied into memory as the module starts. */
const ACTIVE_SEGMENT = 0x00;

/** Joins a data section's segments into one `image` of memory, which begins at the address `start`. */
export function readData(section) {
  const reader = new Reader(section);
  const expect = (byte) => {
    if (reader.byte() !== byte) throw new Error("a data segment is not of the kind that has a fixed address");
  };
  const segments = Array.from({ length: reader.number() }, () => {
    expect(ACTIVE_SEGMENT);
    expect(op.i32Const);
    const address = reader.number();
    expect(op.end);
    return { address, bytes: reader.sized() };
  });
  const start = segments.reduce((least, { address }) => Math.min(least, address), Infinity);
  const end = segments.reduce((most, { address, bytes }) => Math.max(most, address + bytes.length), 0);
  const image = Buffer.alloc(end - start);
  for (const { address, bytes } of segments) image.set(bytes, address - start);
  return { start, image };
}

/** Returns a data section of one segment. */
export function writeData({ start, image }) {
  const header = [1, ACTIVE_SEGMENT, op.i32Const, ...leb128(start, { signed: true }), op.end];
  return Buffer.concat([Buffer.from(header), withSize(image)]);
}
