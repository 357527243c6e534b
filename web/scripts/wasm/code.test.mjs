// Random functions in the form that Go's compiler writes must take the same steps once they are rewritten.
import { expect, test } from "vitest";
import { rewriteCode } from "./code.mjs";
import { PCS_PER_FUNCTION, pcTableOf, valuesOf } from "./function-table.mjs";
import { op, type, writeBody } from "./instructions.mjs";
import { GLOBAL_SP, LOAD_SP, PC, SP } from "./segments.mjs";
import { assemble, HOST, IMPORTS, instantiate } from "./test-module.mjs";

const ENTRY = 0x1000;
const [PANIC, NIL_PANIC] = [IMPORTS + 1, IMPORTS + 2];
/** What the host is told by a call and by the two panics. A segment tells it its own number, from 3. */
const [CALLED, PANICKED, MET_NIL] = [0, 1, 2];
const STEPS = 60;

const seeded = (seed) => (below) => {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return Math.floor((seed / 2 ** 32) * below);
};

/** Puts segments under the switch. Each has two counters, and is given the depth of the switch's loop. */
function compile(segments) {
  const segmentAt = segments.flatMap((_, i) => [i, i]);
  const code = assemble([
    ...LOAD_SP,
    [op.block, type.none],
    [op.loop, type.none],
    ...segments.map(() => [op.block, type.none]),
    [op.localGet, PC],
    [op.brTable, segmentAt.length - 1, segmentAt],
    ...segments.flatMap((segment, i) => [op.end, ...segment(segments.length - 1 - i)]),
    ...[op.end, op.unreachable, op.end, [op.i32Const, 1], op.end],
  ]);
  return writeBody({ locals: [{ count: 1, type: type.i32 }], code });
}

const ask = (question) => [
  [op.i32Const, question],
  [op.call, HOST],
];
const when = (condition, code) => [...condition, [op.if, type.none], ...code, op.end];
const jump = (to, loop) => [
  [op.i32Const, 2 * to],
  [op.localSet, PC],
  [op.br, loop],
];
const call = (callee, pc, loop) => [
  [op.globalGet, GLOBAL_SP],
  [op.i64Const, ENTRY * PCS_PER_FUNCTION + pc],
  [op.i64Store, 0, 3],
  [op.i32Const, CALLED],
  [op.call, callee],
  ...LOAD_SP,
  [op.brIf, loop + 1],
];

function randomSegments(random) {
  const count = 2 + random(14);
  const leave = () => [[op.i32Const, 0], op.return];
  const segments = Array.from({ length: count - 1 }, (_, i) => (loop) => {
    const branch = when(ask(3 + i), jump(random(count), loop + 1));
    const mark = when(ask(3 + i), []);
    const kinds = [
      branch,
      branch,
      [...branch, ...jump(random(count), loop)],
      [...mark, ...jump(random(count), loop)],
      jump(i + 1 + random(count - 1 - i), loop),
      [],
      call(HOST, 2 * i + 2, loop),
      [...branch, ...call(HOST, 2 * i + 2, loop)],
      [...mark, ...call(PANIC, 2 * i + 2, loop)],
      when(ask(3 + i), call(NIL_PANIC, 2 * i + 1, loop + 1)),
      [...mark, ...leave()],
    ];
    return kinds[random(kinds.length)];
  });
  return [...segments, leave];
}

function randomModule(seed) {
  const random = seeded(seed);
  const segments = randomSegments(random);
  const panic = (kind) => compile([() => [...ask(kind), [op.localSet, SP], op.unreachable]]);
  const values = (step) => pcTableOf(Array.from({ length: 2 * segments.length }, () => step * random(2)));
  const table = ["main.main", "runtime.gopanic", "runtime.sigpanic"].map((name, i) => ({
    name,
    entry: ENTRY + i,
    flags: 0,
    resumeAt: i === 0 && random(4) === 0 ? 2 * random(segments.length) : 0,
    frameTable: values(800),
    pcTables: [undefined, values(1)],
  }));
  return { bodies: [compile(segments), panic(PANICKED), panic(MET_NIL)], table };
}

/** Runs a module as Go's runtime would, and lists its steps, with what the tables say at each call. */
function trace({ bodies, table: [described] }, seed) {
  const random = seeded(seed);
  const [sizes, live] = [described.frameTable, described.pcTables[1]].map((table) => table && valuesOf(table));
  const steps = [];
  const stop = new Error("stop");
  const pc = () => memory.readUInt32LE(sp.value) - ENTRY * PCS_PER_FUNCTION;
  const { run, memory, sp } = instantiate(bodies, (told) => {
    if (told > MET_NIL) steps.push(told);
    else steps.push({ told, size: sizes[pc()], live: told === MET_NIL ? "dead" : live[pc() - 1] });
    if (told === PANICKED || told === MET_NIL || steps.length > STEPS) throw stop;
    return random(2);
  });
  for (const start of [0, 0, described.resumeAt]) {
    try {
      for (let unwound = run(start); unwound; unwound = run(pc())) steps.push("resumed");
      steps.push("returned");
    } catch (error) {
      if (error !== stop) throw error;
    }
  }
  return steps;
}

test("rewritten functions jump, resume and panic as they did, and their tables still describe each call", () => {
  const seen = new Set();
  for (let seed = 1; seed <= 400; seed++) {
    const module = randomModule(seed * 7919);
    const expected = trace(module, seed);
    expect(trace(rewriteCode(module.bodies, module.table, IMPORTS), seed), `seed ${seed}`).toEqual(expected);
    for (const step of expected) seen.add(step.told ?? step);
  }
  expect([...seen]).toEqual(expect.arrayContaining([CALLED, PANICKED, MET_NIL, "resumed", "returned"]));
}, 60_000);

test("resuming at a counter that no call returns to traps", () => {
  const { bodies, table } = randomModule(1);
  expect(() => instantiate(rewriteCode(bodies, table, IMPORTS).bodies).run(100)).toThrow(/unreachable/);
});

test("a frame's largest size stays in its table when no call is made at that size", () => {
  const bodies = [compile([() => [[op.i32Const, 0], op.return]])];
  const described = { name: "main.leaf", entry: ENTRY, flags: 0, frameTable: pcTableOf([0, 4000]), pcTables: [] };
  expect(valuesOf(rewriteCode(bodies, [described], IMPORTS).table[0].frameTable)).toContain(4000);
});
