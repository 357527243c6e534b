// Replaces the long-winded runs of instructions that Go's compiler writes with shorter ones of the same meaning.

import { instruction, matches, op } from "./instructions.mjs";
import { GLOBAL_SP, SP } from "./segments.mjs";

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);
const [LOADS, STORES] = [range(0x28, 0x35), range(0x36, 0x3e)];

/** Each comparison of 64-bit integers, and its opposite. Floats have none, because of NaN. */
const OPPOSITES = [
  [0x51, 0x52], // eq, ne
  [0x53, 0x59], // lt_s, ge_s
  [0x54, 0x5a], // lt_u, ge_u
  [0x55, 0x57], // gt_s, le_s
  [0x56, 0x58], // gt_u, le_u
].flatMap(([a, b]) => [
  [a, b],
  [b, a],
]);

const FRAME_ADDRESS = [[op.localGet, SP], op.extendUnsigned, op.i64Const, op.i64Add, op.wrap];
const RAISE_SP = [[op.localGet, SP], op.i32Const, op.i32Add, [op.localTee, SP], [op.globalSet, GLOBAL_SP]];

/** Pairs of a pattern, and a function that gives what replaces it, or nothing if it stays. */
const RULES = [
  ...OPPOSITES.map(([test, opposite]) => [[test, op.i32Eqz], () => [instruction(opposite)]]),
  [[op.extendUnsigned, op.wrap], () => []],
  [[op.extendUnsigned, op.i64Eqz], () => [instruction(op.i32Eqz)]],
  [[op.i64Eqz, op.i32Eqz, op.i32Eqz], (test) => [test]],
  [[op.i32Eqz, op.i32Eqz, op.if], (_, __, branch) => [branch]],
  [[op.if, op.br, op.end], (_, { operand }) => operand > 0 && [instruction(op.brIf, operand - 1)]],
  [[op.localGet, op.localSet], (get, set) => get.operand === set.operand && []],
  [[op.localTee, op.localSet], (tee, set) => tee.operand === set.operand && [set]],
  [[op.localSet, op.localGet], (set, get) => set.operand === get.operand && [instruction(op.localTee, set.operand)]],
  [[op.i64Const, op.wrap], ({ operand }) => operand === (operand | 0) && [instruction(op.i32Const, operand)]],
  [
    [...RAISE_SP, ...RAISE_SP],
    (get, first, add, tee, set, _, second) => [
      get,
      instruction(op.i32Const, first.operand + second.operand),
      add,
      tee,
      set,
    ],
  ],
  [[[op.localTee, SP], [op.globalSet, GLOBAL_SP], op.i32Const, op.return], (_, ...rest) => rest],
];

const rulesEndingIn = [];
for (const [pattern, replace] of RULES) {
  const [last] = [pattern.at(-1)].flat();
  rulesEndingIn[last] = [...(rulesEndingIn[last] ?? []), { pattern, replace }];
}

/** How many values each instruction takes, of those that give one and change nothing. */
const inputsOf = [];
for (const [codes, inputs] of [
  [[op.localGet, op.globalGet, ...range(0x41, 0x44)], 0], // variables and constants
  [[...LOADS, op.i32Eqz, op.i64Eqz, ...range(0xa7, 0xc4)], 1], // with conversions
  [[...range(0x51, 0x66), ...range(0x7c, 0x8a), ...range(0xa0, 0xa6)], 2], // comparisons and arithmetic
  [[op.select], 3],
]) {
  for (const code of codes) inputsOf[code] = inputs;
}

/** Where the expression that ends a list begins, or -1 if that is not plain. */
function expressionStart(list) {
  let at = list.length;
  for (let wanted = 1; wanted > 0; ) {
    const inputs = inputsOf[list[--at]?.code];
    if (inputs === undefined) return -1;
    wanted += inputs - 1;
  }
  return at;
}

/** Moves a place in the frame from the address of a load or store into its offset. No frame wraps round the memory. */
function withFrameOffset(list, access) {
  const at = (access.code < STORES[0] ? list.length : expressionStart(list)) - FRAME_ADDRESS.length;
  if (!matches(list, at, FRAME_ADDRESS) || !(list[at + 2].operand >= 0)) return access;
  const [, place] = list.splice(at + 1, FRAME_ADDRESS.length - 1);
  return instruction(access.code, access.operand + place.operand, access.extra);
}

function add(list, next) {
  list.push(next.code >= LOADS[0] && next.code <= STORES.at(-1) ? withFrameOffset(list, next) : next);
  const rules = rulesEndingIn[next.code];
  if (!rules) return;
  for (const { pattern, replace } of rules) {
    const at = list.length - pattern.length;
    const shorter = matches(list, at, pattern) && replace(...list.slice(at));
    if (!shorter) continue;
    list.length = at;
    for (const each of shorter) add(list, each);
    return;
  }
}

/** Returns shorter code for a function that keeps the stack pointer in its local. */
export function shorten(code) {
  const list = [];
  for (const each of code) add(list, each);
  return list;
}
