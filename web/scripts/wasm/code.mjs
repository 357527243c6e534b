// Takes each function of a module through the steps that rewrite its code.

import { isAssembly } from "./function-table.mjs";
import { op, readBody, writeBody } from "./instructions.mjs";
import { writeJumps } from "./jumps.mjs";
import { layOut } from "./layout.mjs";
import { addressCalls, renumberCalls } from "./return-addresses.mjs";
import { readSegments } from "./segments.mjs";
import { requireMost } from "./share.mjs";
import { shorten } from "./shorten.mjs";

/** Go gives the first function of the code section this number in its addresses. */
const FIRST_ENTRY = 0x1000;
/** Finding these bytes is much quicker than reading a function to see that it returns. */
const USUAL_RETURN = Buffer.of(op.i32Const, 0, op.return);
const NIL_PANIC = "runtime.sigpanic";
/** These may end in a return, which Go's compiler knows is not reached. */
const LAST_CALLS = ["runtime.throw", NIL_PANIC];

/** Assembly is not judged, since it can go back to its caller without a return. */
function neverReturns(body, described) {
  if (LAST_CALLS.includes(described.name)) return true;
  if (isAssembly(described) || body.includes(USUAL_RETURN)) return false;
  return readBody(body).code.every(({ code }) => code !== op.return);
}

/**
 * Returns the new `bodies` of a module that imports so many functions, and the function `table` that goes with them.
 * A function of another form than Go's usual one is kept as it is.
 */
export function rewriteCode(bodies, table, imports) {
  const indexOf = ({ entry }) => entry - FIRST_ENTRY;
  if (!table.every((each) => bodies[indexOf(each)])) throw new Error("Go's function table does not match the code");
  const callees = (test) => {
    const found = new Set(table.filter(test).map((each) => imports + indexOf(each)));
    return (callee) => found.has(callee);
  };
  const isLastCall = callees((each) => neverReturns(bodies[indexOf(each)], each));
  const isNilPanic = callees(({ name }) => name === NIL_PANIC);

  const newBodies = [...bodies];
  const newTable = table.map((before) => {
    const { locals, code } = readBody(bodies[indexOf(before)]);
    const parsed = readSegments(code, before, isLastCall);
    if (!parsed) return before;
    const laidOut = layOut(parsed);
    const { segments } = laidOut;
    const { entries, described } = renumberCalls(laidOut, before, isNilPanic);
    const calls = segments.flatMap(({ calls }) => calls);
    newBodies[indexOf(before)] = writeBody(
      addressCalls({ locals, code: shorten(writeJumps({ segments, entries })) }, calls, before.entry),
    );
    return described;
  });
  const compiled = table.filter((each) => !isAssembly(each)).map(indexOf);
  requireMost(
    compiled.filter((i) => newBodies[i] !== bodies[i]).length,
    compiled.length,
    "functions could be rewritten",
  );
  return { bodies: newBodies, table: newTable };
}
