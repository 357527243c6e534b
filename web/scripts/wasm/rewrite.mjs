// Makes the Go compiler's wasm faster and smaller. Every step relies on the compiler's internals,
// so if any meets something unexpected, none is applied.

import {
  findSection,
  Reader,
  readFunctions,
  readSections,
  sectionId,
  writeFunctions,
  writeSections,
} from "./bytes.mjs";
import { rewriteCode } from "./code.mjs";
import { readData, writeData } from "./data.mjs";
import { readFunctionTable, writeFunctionTable } from "./function-table.mjs";
import { dropTraceTables } from "./trace-tables.mjs";

/** The releases of Go on whose output `./build.sh test` has passed. Their patch releases count too. */
const TESTED_GO = ["go1.26"];

export const isTestedGo = (version) => TESTED_GO.includes(version.replace(/^(go\d+\.\d+)\.\d+$/, "$1"));

/** The version of Go that the linker recorded, in the custom section named "producers". */
function goVersion(sections) {
  for (const { id, bytes } of sections) {
    const reader = new Reader(bytes);
    const text = () => reader.sized().toString();
    if (id !== sectionId.custom || text() !== "producers") continue;
    for (let fields = reader.number(); fields > 0; fields--) {
      text();
      for (let values = reader.number(); values > 0; values--) {
        const [name, version] = [text(), text()];
        if (name === "Go") return version;
      }
    }
  }
  throw new Error("it does not say which version of Go built it");
}

function applySteps(sections) {
  const code = findSection(sections, "code");
  const data = findSection(sections, "data");
  const memory = readData(data.bytes);
  const bodies = readFunctions(code.bytes);
  const imports = new Reader(findSection(sections, "import").bytes).number();
  const rewritten = rewriteCode(bodies, dropTraceTables(readFunctionTable(memory), bodies.length), imports);
  writeFunctionTable(memory, rewritten.table);
  data.bytes = writeData(memory);
  code.bytes = writeFunctions(rewritten.bodies);
  const wasm = writeSections(sections);
  if (!WebAssembly.validate(wasm)) throw new Error("the rewritten module is not valid WebAssembly");
  return wasm;
}

/**
 * Returns the `wasm` to ship. If that is the compiler's own output, it has warned of this, and `fault`
 * says whether the rewriting ought to have worked.
 */
export function rewriteWasm(compiled, { warn = console.warn, setting = process.env.REWRITE_WASM } = {}) {
  if (setting && setting !== "off") throw new Error(`REWRITE_WASM must be "off" or unset, not "${setting}"`);
  const keepOriginal = (reason, fault) => {
    warn(
      `WARNING: the wasm was not rewritten: ${reason}.\n` +
        "The compiler's own output is used. It gives the same results, but is slower and larger. See docs/building.md.",
    );
    return { wasm: compiled, fault };
  };
  if (setting === "off") return keepOriginal("REWRITE_WASM is off", false);
  try {
    const sections = readSections(compiled);
    const version = goVersion(sections);
    if (isTestedGo(version)) return { wasm: applySteps(sections), fault: false };
    return keepOriginal(`the rewriting is tested with ${TESTED_GO.join(" and ")}, and this is ${version}`, false);
  } catch (error) {
    return keepOriginal(error.message, true);
  }
}
