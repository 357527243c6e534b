// WebAssembly has no goto, and a goroutine must be able to resume after any call.
// So Go compiles each function to numbered segments under one switch, and every
// jump, even a loop's, sets a program counter (pc) and goes back through the switch:
//
//   loop { switch (pc) { case 0: …; pc = 2; continue; case 1: …; case 2: … } }
//
// A call stores its return address on Go's stack. If it returns 1, so does its caller and every function
// below, and the runtime later resumes each by its address. This file reads that form back into segments.

import { PCS_PER_FUNCTION } from "./function-table.mjs";
import { instruction, matches, op, opens, type } from "./instructions.mjs";

/** The locals that hold the program counter and a copy of the stack pointer, and the global that holds the original. */
export const [PC, SP, GLOBAL_SP] = [0, 1, 0];
export const LOAD_SP = [
  [op.globalGet, GLOBAL_SP],
  [op.localSet, SP],
];

/** Not an opcode of WebAssembly: goes to the segment in `extra`. */
export const JUMP = -1;
const jumpTo = (segment) => instruction(JUMP, 0, segment);

const SET_PC = [op.i32Const, [op.localSet, PC]];

/** The same bytes at every call, where the compiler's branch out of the function names a depth. */
const UNWIND = [
  instruction(op.if, type.none),
  instruction(op.i32Const, 1),
  instruction(op.return),
  instruction(op.end),
];

const isFinal = (last) => last?.code === op.return || last?.code === op.unreachable || last?.code === JUMP;

/** Finds the switch, and what lies round it: perhaps a block to leave when unwinding, and perhaps the loop. */
function findSwitch(code) {
  const table = code.findIndex((each, at) => at >= LOAD_SP.length && !opens(each)) + 1;
  if (!matches(code, 0, LOAD_SP) || !matches(code, table - 1, [[op.localGet, PC], op.brTable, op.end]))
    return undefined;
  const segmentAt = code[table].extra;
  const around = code.slice(LOAD_SP.length, table - 2 - segmentAt.at(-1)).map(({ code }) => code);
  const [unwinds, loops] = [around[0] === op.block, around.at(-1) === op.loop];
  const tail = [...(loops ? [op.end] : []), op.unreachable, ...(unwinds ? [op.end, [op.i32Const, 1]] : []), op.end];
  const end = code.length - tail.length;
  if (around.length !== unwinds + loops || !matches(code, end, tail)) return undefined;
  return { segmentAt, around, start: table + 2, end };
}

/**
 * Splits a function into its `segments`, or returns nothing if it is not of that form. A segment has its `code`,
 * which never runs on into the next, and its `calls`. A call has its `callee`, the instruction that holds its return
 * `address`, that address's `pc`, and the segment where it `resumes`, unless it never returns. `entries` holds the
 * segment for each pc at which the runtime may enter.
 */
export function readSegments(code, { entry, resumeAt }, neverReturns) {
  const found = findSwitch(code);
  if (!found) return undefined;
  const { segmentAt, around, start, end } = found;
  const segments = Array.from({ length: segmentAt.at(-1) + 1 }, () => ({ code: [], calls: [] }));
  const segmentFor = (pc) => segments[segmentAt[Math.min(pc, segmentAt.length - 1)]];

  /** Takes over a call that has just been read, with the loading of the stack pointer after it. */
  function takeCall(segment, isNested) {
    const list = segment.code;
    const call = list.at(-1 - LOAD_SP.length);
    const address = list[list.findLastIndex(({ code }) => code === op.i64Store) - 1];
    if (!matches(list, list.length - LOAD_SP.length, LOAD_SP) || address?.code !== op.i64Const) return false;
    if (Math.floor(address.operand / PCS_PER_FUNCTION) !== entry) return false;
    const pc = address.operand % PCS_PER_FUNCTION;
    const callee = call.code === op.call ? call.operand : undefined;
    // The call for a larger stack starts the function again. No other that lies within an if can be resumed.
    const returns = pc > 0 && !neverReturns(callee);
    if (returns && isNested) return false;
    segment.calls.push({ callee, address, pc, resumes: returns ? segmentFor(pc) : undefined });
    if (returns) list.push(...UNWIND);
    else list.splice(-LOAD_SP.length, LOAD_SP.length, instruction(op.return));
    return true;
  }

  let [i, depth] = [0, 0];
  for (let at = start; at < end; at++) {
    const next = code[at];
    const list = segments[i].code;
    const isBranch = next.code === op.br || next.code === op.brIf;
    if (next.code === op.end && depth === 0) {
      if (++i === segments.length) return undefined;
      if (!isFinal(list.at(-1))) list.push(jumpTo(segments[i]));
    } else if (isBranch && next.operand >= depth) {
      const target = around.at(segments.length - 2 - i + depth - next.operand);
      if (next.operand < depth + segments.length - 1 - i) return undefined;
      if (target === op.loop && next.code === op.br && matches(list, list.length - SET_PC.length, SET_PC)) {
        list.push(jumpTo(segmentFor(list.splice(-SET_PC.length)[0].operand)));
      } else if (target !== op.block || next.code !== op.brIf || !takeCall(segments[i], depth > 0)) return undefined;
    } else if (next.code === op.brTable) return undefined;
    else {
      depth += opens(next) ? 1 : next.code === op.end ? -1 : 0;
      list.push(next);
    }
  }
  if (!isFinal(segments[i].code.at(-1))) segments[i].code.push(instruction(op.unreachable));

  // Some functions in assembly are entered just past their start, and a recovered panic goes on at resumeAt.
  const entries = segmentAt.map((segment, pc) => (segment === 0 || pc === resumeAt ? segments[segment] : undefined));
  for (const { calls } of segments) for (const { pc, resumes } of calls) if (resumes) entries[pc] = resumes;
  return { segments, entries };
}
