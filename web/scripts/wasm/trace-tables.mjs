// Even a stripped build keeps each function's name, what was inlined in it, where its arguments lie, and a file
// and line for every instruction. Only a stack trace reads them, and the page shows none, so they are dropped.
// What the collector, a growing stack and a panic need stays.

import { requireMost } from "./share.mjs";

// These numbers are those of Go's internal/abi. Nothing interrupts a goroutine in wasm, so safe points are not read.
const PC_TABLE = { safePoints: 0, inlining: 2, liveArguments: 3 };
const DATA = { inlining: 3, arguments: 5, liveArguments: 6, wrapped: 7 };
const WRAPPER = 23;
const INLINED_CALL = { name: 4, startLine: 12, size: 16 };

/** The runtime knows reflect's stubs by name, and words the panic of a method's wrapper on nil from its name. */
const needsName = ({ name, id }) => name.startsWith("reflect.") || (id === WRAPPER && name.includes(".(*"));

function withoutNames(inlinedCalls) {
  const calls = Buffer.from(inlinedCalls);
  for (let at = 0; at + INLINED_CALL.size <= calls.length; at += INLINED_CALL.size) {
    calls.writeUInt32LE(0, at + INLINED_CALL.name);
    calls.writeUInt32LE(0, at + INLINED_CALL.startLine);
  }
  return calls;
}

const without = (list, places) => list.map((item, i) => (Object.values(places).includes(i) ? undefined : item));

/** Returns the function table of a module that has `functionCount` functions, without what only a trace reads. */
export function dropTraceTables(functions, functionCount) {
  requireMost(functions.filter(({ hasLines }) => hasLines).length, functionCount, "functions had a line table to drop");
  return functions.map((each) => {
    const [pcTables, data] = [without(each.pcTables, PC_TABLE), without(each.data, DATA)];
    // recover counts the calls between itself and the panic: not wrappers, but what is inlined in them.
    if (each.id === WRAPPER && each.data[DATA.inlining]) {
      pcTables[PC_TABLE.inlining] = each.pcTables[PC_TABLE.inlining];
      data[DATA.inlining] = withoutNames(each.data[DATA.inlining]);
    }
    return { ...each, storedName: needsName(each) ? each.name : "?", pcTables, data };
  });
}
