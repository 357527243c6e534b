import { expect, test } from "vitest";
import { op, readBody, type, writeBody } from "./instructions.mjs";
import { GLOBAL_SP, LOAD_SP, SP } from "./segments.mjs";
import { shorten } from "./shorten.mjs";
import { assemble, instantiate } from "./test-module.mjs";

const [I64_LOAD, F64_LOAD, F64_LESS, I64_CLZ] = [0x29, 0x2b, 0x63, 0x79];
const SPARE = 2;
const VALUES = [0n, 1n, -1n, 2n ** 32n, -(2n ** 63n)];

/** The two values that a test is given, in its frame. */
const given = (load) =>
  [0, 8].map((offset) => [
    [op.localGet, SP],
    [load, offset, 3],
  ]);
const [A, B] = given(I64_LOAD);
const inFrame = (place) => [[op.localGet, SP], op.extendUnsigned, [op.i64Const, place], op.i64Add, op.wrap];
const raise = (by) => [[op.localGet, SP], [op.i32Const, by], op.i32Add, [op.localTee, SP], [op.globalSet, GLOBAL_SP]];
const ZERO = [op.i32Const, 0];
const STORE = [op.i64Store, 4, 3];
/** Returns 7 if the code runs to its end, and 0 if it leaves its block. */
const inBlock = (code) => [[op.block, type.none], ...code, [op.i32Const, 7], op.return, op.end, ZERO];
const IF = [op.if, type.none];

/** The result, the stack pointer and the memory that the code leaves, for each pair of values. */
function outcomes(code) {
  const locals = [type.i32, type.i64].map((type) => ({ count: 1, type }));
  const { run, memory, sp } = instantiate([writeBody({ locals, code })]);
  const frame = sp.value;
  return VALUES.flatMap((a) =>
    VALUES.map((b) => {
      sp.value = frame;
      memory.writeBigInt64LE(b, memory.writeBigInt64LE(a, frame));
      return [run(0), sp.value, memory.toString("hex", frame - 32, frame + 64)];
    }),
  );
}

const comparisons = Array.from({ length: 10 }, (_, i) => 0x51 + i);

test.each([
  ...comparisons.map((code) => [`comparison 0x${code.toString(16)}, negated`, true, [...A, ...B, code, op.i32Eqz]]),
  ["a comparison of floats, negated", false, [...given(F64_LOAD).flat(), F64_LESS, op.i32Eqz]],
  ["a truth, widened and narrowed", true, [...A, op.i64Eqz, op.extendUnsigned, op.wrap]],
  ["a truth, widened and negated twice", true, [...A, op.i64Eqz, op.extendUnsigned, op.i64Eqz, op.i32Eqz]],
  ["a number, negated twice", false, [...A, op.wrap, op.i32Eqz, op.i32Eqz]],
  ["a branch on that number", true, inBlock([...A, op.wrap, op.i32Eqz, op.i32Eqz, IF, [op.br, 1], op.end])],
  ["a branch out of its own if", false, inBlock([...A, op.wrap, IF, [op.br, 0], op.end])],
  ["a local, set and read", true, [...A, [op.localSet, SPARE], [op.localGet, SPARE], op.wrap]],
  ["a local, set twice", true, [...A, [op.localTee, SPARE], [op.localSet, SPARE], ZERO]],
  ["a local, set to itself", true, [[op.localGet, SPARE], [op.localSet, SPARE], ZERO]],
  ["a local, set to another", false, [[op.localGet, SP], [op.localSet, 0], ZERO]],
  ["a constant, narrowed", true, [[op.i64Const, -(2 ** 31)], op.wrap]],
  ["a constant, too large to narrow", false, [[op.i64Const, 2 ** 31], op.wrap]],
  ["a return from a frame", true, [...raise(48), ...raise(8), ZERO, op.return]],
  ["a load from the frame", true, [...inFrame(8), [I64_LOAD, 4, 3], op.wrap]],
  ["a load from below the frame", false, [...inFrame(-8), [I64_LOAD, 12, 3], op.wrap]],
  [
    "a store to the frame",
    true,
    [...inFrame(16), ...A, ...B, ...A, op.i64Eqz, op.select, ...B, op.i64Add, STORE, ZERO],
  ],
  ["a store of a value that is not plain", false, [...inFrame(16), ...A, I64_CLZ, STORE, ZERO]],
  [
    "a store of a place in the frame",
    false,
    [[op.localGet, SP], ...inFrame(16), op.i32Eqz, op.extendUnsigned, STORE, ZERO],
  ],
])("%s means the same (shorter: %s)", (_, isShorter, written) => {
  const code = assemble([...LOAD_SP, [op.block, type.none], op.end, ...written, op.end]);
  const shorter = shorten(code);
  expect(shorter.length < code.length).toBe(isShorter);
  expect(outcomes(shorter)).toEqual(outcomes(code));
});

test("a constant of any length is written as it was read", () => {
  const constants = [[0], [0x3f], [0x40], [0xc0, 0], [0xbf, 0x7f]];
  for (let more = 1; more < 10; more++) {
    constants.push([...Array(more).fill(0xff), 0], [...Array(more).fill(0x81), 0x7f]);
  }
  const body = Buffer.of(0, ...constants.flatMap((bytes) => [op.i64Const, ...bytes]), op.end);
  expect(writeBody(readBody(body))).toEqual(body);
});
