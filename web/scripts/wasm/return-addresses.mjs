// A return address holds its function's number and a program counter, and few are alike, so they compress badly.
// Here the number moves to a local, and the counters are numbered again: without gaps, and with one for all
// the calls that the runtime has no need to tell apart. That shortens the switch and the function's tables too.

import { isAssembly, PCS_PER_FUNCTION, pcTableOf, valuesOf } from "./function-table.mjs";
import { instruction, op, type } from "./instructions.mjs";
import { SP } from "./segments.mjs";

/** Which of a function's tables by program counter says what pointers are live. */
const LIVE_POINTERS = 1;
/** The local that holds the function's own address. */
const BASE = SP + 1;

/** Only if nothing but its calls and these two tables refers to a function's counters can they change. */
const canRenumber = (described) =>
  !isAssembly(described) &&
  !described.resumeAt &&
  described.pcTables.every((table, i) => !table || i === LIVE_POINTERS);

/**
 * Gives each call a new `pc`, and returns the `entries` and the function's description to match.
 * The runtime reads a frame's size at the return address, and its live pointers just before it.
 */
export function renumberCalls({ segments, entries }, described, isNilPanic) {
  if (!canRenumber(described)) return { entries, described };
  const liveTable = described.pcTables[LIVE_POINTERS];
  const [sizes, live] = [valuesOf(described.frameTable), liveTable ? valuesOf(liveTable) : []];
  const calls = segments.flatMap(({ calls }) => calls).filter(({ pc }) => pc > 0);
  const rank = (call) => (call.resumes ? 2 : isNilPanic(call.callee) ? 1 : 0);
  const sites = [{ size: sizes[0], resumes: segments[0] }];
  for (const call of calls.sort((a, b) => rank(a) - rank(b))) {
    const site = { size: sizes[call.pc], live: live[call.pc - 1] ?? -1, resumes: call.resumes };
    // A frame that has met a nil pointer, and has no deferred calls, is dead: its pointers are not read.
    const isDead = isNilPanic(call.callee);
    const same = sites.findIndex(
      (other, pc) =>
        pc > 0 && other.resumes === site.resumes && other.size === site.size && (isDead || other.live === site.live),
    );
    call.pc = same < 0 ? sites.push(site) - 1 : same;
  }
  // A stack grows by the largest size in the table, whether or not a call is made at that size.
  const frameTable = pcTableOf([...sites.map(({ size }) => size), Math.max(...sizes)]);
  const newLive = liveTable && sites.length > 1 ? pcTableOf(sites.slice(1).map(({ live }) => live)) : undefined;
  const pcTables = described.pcTables.map((_, i) => (i === LIVE_POINTERS ? newLive : undefined));
  return { entries: sites.map(({ resumes }) => resumes), described: { ...described, frameTable, pcTables } };
}

/** Returns a body in which each call's address is its counter added to a new local. A compiler folds the sum. */
export function addressCalls({ locals: [first, ...others], code: list }, calls, entry) {
  const pcOf = new Map(calls.map(({ address, pc }) => [address, pc]));
  const code = [];
  if (calls.length > 0) code.push(instruction(op.i64Const, entry * PCS_PER_FUNCTION), instruction(op.localSet, BASE));
  for (const each of list) {
    const isLocal = each.code >= op.localGet && each.code <= op.localTee;
    if (isLocal && each.operand >= BASE) code.push(instruction(each.code, each.operand + 1));
    else if (each.code !== op.i64Const || !pcOf.has(each)) code.push(each);
    else code.push(instruction(op.localGet, BASE), instruction(op.i64Const, pcOf.get(each)), instruction(op.i64Add));
  }
  const integers = others[0]?.type === type.i64 ? others.shift().count : 0;
  return { locals: [first, { count: integers + 1, type: type.i64 }, ...others], code };
}
