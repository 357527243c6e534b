// Runs a Go test binary for `go test -exec`, after rewriting it exactly as the site's wasm is rewritten:
//   node run-go-test.mjs GOROOT BINARY [ARGUMENT...]
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { filesRead, hashOf, hasPassed, recordPass } from "./passes.mjs";
import { rewriteWasm } from "./rewrite.mjs";

const [goRoot, binary, ...args] = process.argv.slice(2);
const compiled = readFileSync(binary);

const here = fileURLToPath(new URL(".", import.meta.url));
const record = join(here, "../../node_modules/.cache/wasm-tests", hashOf(process.cwd()));
const scripts = readdirSync(here)
  .filter((name) => name.endsWith(".mjs"))
  .map((name) => readFileSync(join(here, name)));
const key = hashOf(compiled, ...scripts, JSON.stringify([args, process.version, process.env.REWRITE_WASM]));
// Any other flag, such as -count or -v, asks for a real run.
const cacheable = args.every((arg) => /^-test\.(paniconexit0|timeout|short)\b/.test(arg));
if (cacheable && hasPassed(record, key)) process.exit(0);

const { wasm, fault } = rewriteWasm(compiled);
if (fault) {
  console.error("FAIL: with this version of Go the rewriting must work, and the tests must run on its result.");
  process.exit(1);
}
const rewritten = `${binary}.rewritten`;
writeFileSync(rewritten, wasm);
const runner = join(goRoot, "lib/wasm/wasm_exec_node.js");
// Go's runner has room for only a few kilobytes of environment.
const options = { stdio: "inherit", env: {} };
const log = `${binary}.log`;
const command = ["--stack-size=8192", runner, rewritten, `-test.testlogfile=${log}`, ...args];
const { status } = spawnSync(process.execPath, command, options);
if (status === 0 && cacheable) {
  recordPass(record, key, filesRead(readFileSync(log, "utf8"), process.cwd(), join(here, "../../../")));
}
if (status !== 0) console.error("For stack traces and line numbers, run again with REWRITE_WASM=off.");
process.exit(status ?? 1);
