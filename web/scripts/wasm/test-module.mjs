// For tests: runs function bodies in a module of their own.

import { sectionId, withSize, writeFunctions, writeSections } from "./bytes.mjs";
import { instruction, type } from "./instructions.mjs";

/** Turns opcodes, and lists of an opcode and its operands, into instructions. */
export const assemble = (code) => code.map((each) => (Array.isArray(each) ? instruction(...each) : instruction(each)));

/** The function that the module imports comes before those of its bodies. */
export const [HOST, IMPORTS] = [0, 1];

const name = (text) => [...withSize(Buffer.from(text))];

/** Every function takes and returns an i32. `run` is the first body, and `sp` is global 0. */
export function instantiate(bodies, host = () => 0) {
  const parts = {
    type: [1, 0x60, 1, type.i32, 1, type.i32],
    import: [
      [3],
      [...name("test"), ...name("host"), 0, 0],
      [...name("test"), ...name("memory"), 2, 0, 1],
      [...name("test"), ...name("sp"), 3, type.i32, 1],
    ].flat(),
    function: [bodies.length, ...bodies.map(() => 0)],
    export: [1, ...name("run"), 0, IMPORTS],
    code: writeFunctions(bodies),
  };
  const sections = Object.entries(parts).map(([part, bytes]) => ({ id: sectionId[part], bytes: Buffer.from(bytes) }));
  const memory = new WebAssembly.Memory({ initial: 1 });
  const sp = new WebAssembly.Global({ value: "i32", mutable: true }, 256);
  const module = new WebAssembly.Module(writeSections(sections));
  const { exports } = new WebAssembly.Instance(module, { test: { host, memory, sp } });
  return { run: exports.run, memory: Buffer.from(memory.buffer), sp };
}
