import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { findSection, readFunctions, readSections, writeFunctions, writeSections } from "./bytes.mjs";
import { readData, writeData } from "./data.mjs";
import { MAGIC } from "./function-table.mjs";
import { op, readBody, writeBody } from "./instructions.mjs";
import { isTestedGo, rewriteWasm } from "./rewrite.mjs";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const go = (...args) =>
  execFileSync("go", args, {
    cwd: here("../../.."),
    env: { ...process.env, GOOS: "js", GOARCH: "wasm" },
    encoding: "utf8",
  }).trim();
const version = go("env", "GOVERSION");

function rewrite(compiled, setting = "") {
  const warnings = [];
  return { ...rewriteWasm(compiled, { warn: (text) => warnings.push(text), setting }), warnings };
}

test("only a tested release of Go, or a patch of it, counts as tested", () => {
  const versions = ["go1.26.0", "go1.26.12", "go1.2", "go1.260.1", "go1.99.0", "go1.26rc1", "go1.26.1-X:simd", "devel"];
  expect(versions.filter(isTestedGo)).toEqual(["go1.26.0", "go1.26.12"]);
});

test("a misspelt setting is refused", () => {
  expect(() => rewrite(Buffer.of(), "no")).toThrow('REWRITE_WASM must be "off" or unset');
});

describe.runIf(isTestedGo(version))("the engine's wasm", { timeout: 120_000 }, () => {
  let folder;
  let engine;
  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), "goatlas-wasm-"));
    go("build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", join(folder, "engine"), "./wasm");
    engine = readFileSync(join(folder, "engine"));
  }, 300_000);
  afterAll(() => rmSync(folder, { recursive: true }));

  /** A copy of the engine, with one section replaced by what `change` returns, or else changed in place. */
  function withSection(name, change) {
    const sections = readSections(Buffer.from(engine));
    const section = findSection(sections, name);
    section.bytes = change(section.bytes) ?? section.bytes;
    return writeSections(sections);
  }
  const withMemory = (change) =>
    withSection("data", (bytes) => {
      const memory = readData(bytes);
      change(memory.image, memory.image.indexOf(MAGIC));
      return writeData(memory);
    });
  const withFunctions = (change) => withSection("code", (bytes) => writeFunctions(readFunctions(bytes).map(change)));
  const withFirstFunction = (first) => withFunctions((body, i) => (i === 0 ? first : body));
  const withOpcode = (...bytes) => withFirstFunction(Buffer.of(0, ...bytes, op.end));
  const withText = (old, text) => Buffer.from(engine.toString("latin1").replaceAll(old, text), "latin1");
  const fromAnotherGo = () => withText(version, version.replace(/^go1\.\d\d/, "go1.99"));
  const withoutMagic = () => withMemory((image, header) => image.writeUInt8(0xf2, header));

  function expectOriginal(compiled, reason, fault, setting) {
    const result = rewrite(compiled, setting);
    expect(result.warnings).toEqual([expect.stringMatching(reason)]);
    expect(result.warnings[0]).toContain("The compiler's own output is used");
    expect(result.wasm.equals(compiled)).toBe(true);
    expect(result.fault).toBe(fault);
  }

  test("is rewritten in every step, without a warning", () => {
    const { wasm, fault, warnings } = rewrite(engine);
    expect({ fault, warnings }).toEqual({ fault: false, warnings: [] });
    const [before, after] = [engine, wasm].map(readSections);
    const section = (sections, name) => findSection(sections, name).bytes;
    expect(section(after, "code").length).toBeLessThan(0.9 * section(before, "code").length);
    expect(section(after, "data")[0], "the number of data segments").toBe(1);
    const gzipped = (sections) => gzipSync(readData(section(sections, "data")).image).length;
    expect(gzipped(after), "without what traces read").toBeLessThan(0.7 * gzipped(before));
  });

  test("collects garbage, grows stacks and recovers as the compiler's own does", () => {
    const program = join(folder, "program");
    go("build", "-o", program, here("testdata/main.go"));
    const runner = join(go("env", "GOROOT"), "lib/wasm/wasm_exec_node.js");
    const run = () => execFileSync(process.execPath, [runner, program], { encoding: "utf8", env: {} });
    const expected = run();
    expect(expected).toMatch(/called using nil.*direct: stopped.*direct: <nil>.*c 40200\n$/s);
    const { wasm, warnings } = rewrite(readFileSync(program));
    expect(warnings).toEqual([]);
    writeFileSync(program, wasm);
    expect(run()).toBe(expected);
  });

  test("is kept if an untested Go built it", () => expectOriginal(fromAnotherGo(), /this is go1\.99/, false));
  test("is kept on request", () => expectOriginal(engine, /REWRITE_WASM is off/, false, "off"));

  /** Moves the program counter to another local in every fifth function, as a new compiler might. */
  function moveCounter(body, i) {
    if (i % 5 > 0) return body;
    const read = readBody(body);
    for (const each of read.code) if (each.code === op.localSet && each.operand === 0) each.operand = 1;
    return writeBody(read);
  }

  test.each([
    ["no version of Go", () => withText("producers", "consumers"), /which version of Go/],
    ["no magic number of its own", () => engine.subarray(1), /WebAssembly's magic number is missing/],
    ["its end cut off", () => engine.subarray(0, 100_000), /ends too soon/],
    ["an opcode past the known ones", () => withOpcode(0xfd), /unknown opcode 0xfd\b/],
    ["an opcode between the known ones", () => withOpcode(0x12), /unknown opcode 0x12\b/],
    ["an unknown two-byte opcode", () => withOpcode(0xfc, 0x08), /unknown opcode 0xfc08/],
    ["jumps of another form", () => withFunctions(moveCounter), /only \d+ of \d+ functions could be rewritten/],
    ["no magic number of a function table", withoutMagic, /function table is missing/],
    ["that magic number twice", () => withMemory((image) => image.set(MAGIC)), /function table is there twice/],
    [
      "no record of its module",
      () => withMemory((image, header) => image.writeUInt8(0, header + 32)),
      /record of Go's module is missing/,
    ],
    [
      "a function table of another layout",
      () => withMemory((image, header) => image.writeUInt32LE(0, header + 56)),
      /function table are out of order/,
    ],
    [
      "fewer functions than its table",
      () => withSection("code", (bytes) => writeFunctions(readFunctions(bytes).slice(1))),
      /function table does not match the code/,
    ],
    [
      "few line tables",
      () => withMemory((image, header) => image.writeUInt32LE(100, header + MAGIC.length)),
      /only \d+ of \d+ functions had a line table/,
    ],
    [
      "a data segment without an address",
      () => withSection("data", () => Buffer.of(1, 1, 0)),
      /data segment is not of the kind/,
    ],
    ["code that is not valid", () => withOpcode(op.i32Sub), /not valid WebAssembly/],
  ])("is kept, as a fault, if it has %s", (_, damaged, reason) => expectOriginal(damaged(), reason, true));

  test("fails the Go tests if a tested Go built it and it cannot be rewritten", () => {
    const binary = join(folder, "damaged");
    writeFileSync(binary, withoutMagic());
    const args = [here("run-go-test.mjs"), go("env", "GOROOT"), binary];
    const { status, stderr } = spawnSync(process.execPath, args, { encoding: "utf8", env: {} });
    expect(stderr).toMatch(/function table is missing.*the rewriting must work/s);
    expect(status).toBe(1);
  });
});
