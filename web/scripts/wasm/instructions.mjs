// Reads a function's body into a list of instructions, and writes one back.

import { putNumber, Reader } from "./bytes.mjs";

export const op = {
  unreachable: 0x00,
  nop: 0x01,
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  end: 0x0b,
  br: 0x0c,
  brIf: 0x0d,
  brTable: 0x0e,
  return: 0x0f,
  call: 0x10,
  callIndirect: 0x11,
  select: 0x1b,
  localGet: 0x20,
  localSet: 0x21,
  localTee: 0x22,
  globalGet: 0x23,
  globalSet: 0x24,
  i64Store: 0x37,
  i32Const: 0x41,
  i64Const: 0x42,
  i32Eqz: 0x45,
  i64Eqz: 0x50,
  i32Add: 0x6a,
  i32Sub: 0x6b,
  i64Add: 0x7c,
  wrap: 0xa7,
  extendUnsigned: 0xad,
};

export const type = { none: 0x40, i32: 0x7f, i64: 0x7e };

/** The first byte of a two-byte opcode. */
const PREFIX = 0xfc;
/** The most bytes of LEB128 that a JavaScript number holds exactly. */
const EXACT_BYTES = 7;

const [NOTHING, ONE, TWO, SIGNED, LABELS, FLOAT32, FLOAT64] = [1, 2, 3, 4, 5, 6, 7];

/** What follows each opcode. One that is not listed cannot be stepped over safely. */
const operandsOf = new Uint8Array(0x10000);
for (const [first, last, operands] of [
  [0x00, 0x01, NOTHING], // unreachable, nop
  [0x02, 0x04, ONE], // block, loop, if
  [0x05, 0x05, NOTHING], // else
  [0x0b, 0x0b, NOTHING], // end
  [0x0c, 0x0d, ONE], // br, br_if
  [0x0e, 0x0e, LABELS], // br_table
  [0x0f, 0x0f, NOTHING], // return
  [0x10, 0x10, ONE], // call
  [0x11, 0x11, TWO], // call_indirect
  [0x1a, 0x1b, NOTHING], // drop, select
  [0x20, 0x24, ONE], // locals and globals
  [0x28, 0x3e, TWO], // loads and stores
  [0x3f, 0x40, ONE], // memory.size, memory.grow
  [0x41, 0x42, SIGNED], // integer constants
  [0x43, 0x43, FLOAT32],
  [0x44, 0x44, FLOAT64],
  [0x45, 0xc4, NOTHING], // arithmetic
  [0xfc00, 0xfc07, NOTHING], // saturating conversions
  [0xfc0a, 0xfc0a, TWO], // memory.copy
  [0xfc0b, 0xfc0b, ONE], // memory.fill
]) {
  operandsOf.fill(operands, first, last + 1);
}

/**
 * `operand` is the last number that follows the opcode, such as a load's offset. `extra` is the number before it,
 * or a br_table's labels, or the bytes of a constant that is a float or too long to be exact. Its operand is then NaN.
 */
export const instruction = (code, operand = 0, extra = undefined) => ({ code, operand, extra });

export const opens = ({ code }) => code === op.block || code === op.loop || code === op.if;

/** Whether the instructions from a place in a list have these opcodes, or these pairs of opcode and operand. */
export function matches(list, at, pattern) {
  if (at < 0 || at + pattern.length > list.length) return false;
  for (let i = pattern.length - 1; i >= 0; i--) {
    const [{ code, operand }, wanted] = [list[at + i], pattern[i]];
    if (typeof wanted === "number" ? code !== wanted : code !== wanted[0] || operand !== wanted[1]) return false;
  }
  return true;
}

function readInstruction(reader) {
  let code = reader.byte();
  if (code === PREFIX) code = (code << 8) | reader.byte();
  switch (operandsOf[code]) {
    case NOTHING:
      return instruction(code);
    case ONE:
      return instruction(code, reader.number());
    case TWO: {
      const extra = reader.number();
      return instruction(code, reader.number(), extra);
    }
    case SIGNED: {
      const start = reader.at;
      const value = reader.signed();
      if (reader.at - start <= EXACT_BYTES) return instruction(code, value);
      return instruction(code, NaN, reader.bytes.subarray(start, reader.at));
    }
    case LABELS: {
      const labels = Array.from({ length: reader.number() + 1 }, () => reader.number());
      return instruction(code, labels.length - 1, labels);
    }
    case FLOAT32:
      return instruction(code, NaN, reader.take(4));
    case FLOAT64:
      return instruction(code, NaN, reader.take(8));
    default:
      throw new Error(`the code has the unknown opcode 0x${code.toString(16)}`);
  }
}

/** Returns the `locals`, as groups of a `count` and a `type`, and the `code` without its nops. */
export function readBody(body) {
  const reader = new Reader(body);
  const locals = Array.from({ length: reader.number() }, () => ({ count: reader.number(), type: reader.byte() }));
  const code = [];
  while (!reader.done) {
    const next = readInstruction(reader);
    if (next.code !== op.nop) code.push(next);
  }
  return { locals, code };
}

export function writeBody({ locals, code: list }) {
  const bytes = putNumber([], locals.length);
  for (const { count, type } of locals) putNumber(bytes, count).push(type);
  for (const { code, operand, extra } of list) {
    if (code > 0xff) bytes.push(PREFIX);
    bytes.push(code & 0xff);
    const operands = operandsOf[code];
    if (operands === NOTHING) continue;
    if (operands === TWO) putNumber(bytes, extra);
    if (Number.isNaN(operand)) bytes.push(...extra);
    else putNumber(bytes, operand, operands === SIGNED);
    if (operands === LABELS) for (const label of extra) putNumber(bytes, label);
  }
  return Buffer.from(bytes);
}
