import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { build } from "esbuild";
import sirv from "sirv";
import { DIST } from "./host";
import { digits } from "./page-helpers";

const root: string = fileURLToPath(new URL("../..", import.meta.url));
const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const site = `goban-atlas-site-${version}`;
const tarball = `goban-atlas-${version}.tgz`;

/** Outside the checkout, and served whole at `url`. */
let folder: string;
let url: string;
let server: Server;

function run(within: string, command: string, ...args: string[]): string {
  const env = { ...process.env, GOBIN: join(folder, "bin") };
  try {
    return execFileSync(command, args, { cwd: join(folder, within), env, encoding: "utf8" });
  } catch (cause) {
    throw new Error(`${command} failed: ${(cause as { stdout?: string }).stdout}`, { cause });
  }
}

const write = (name: string, text: string): void => writeFileSync(join(folder, "blog", name), text);
const listing = (archive: string): string[] => run("built", "tar", "-tzf", archive).trim().split("\n");
const figure = '<go-atlas view="count" size="2x2" panels="count"></go-atlas>';

// One worker packs once for them all.
test.describe.configure({ mode: "default" });

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "goatlas-test-"));
  cpSync(DIST, join(folder, "built"), { recursive: true });
  // What an earlier run, or a person, may have left there.
  for (const name of [`${site}.tar.gz`, tarball, "notes.txt"]) writeFileSync(join(folder, "built", name), "old");
  run(".", process.execPath, join(root, "web/scripts/package.mjs"), "built");
  mkdirSync(join(folder, "blog"));
  write("package.json", '{"private": true, "type": "module"}');
  run("blog", "npm", "install", "--offline", "--no-audit", "--no-fund", `../built/${tarball}`);
  server = createServer(sirv(folder, { dev: true }));
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
});

test.afterAll(() => {
  server?.close();
  server?.closeAllConnections();
  rmSync(folder, { recursive: true });
});

test("the site archive unpacks to a site that counts, with its sample post", async ({ page }) => {
  run(".", "tar", "-xzf", `built/${site}.tar.gz`);
  expect(readdirSync(join(folder, site)).sort()).toEqual(["LICENSE", "dist", "index.html", "web"]);
  const files = listing(`${site}.tar.gz`);
  expect(files).toEqual(expect.arrayContaining([`${site}/dist/goatlas-offline.html`, `${site}/dist/licences.txt`]));
  expect(files.filter((file) => /gz$|notes/.test(file))).toEqual([]);

  await page.goto(`${url}/${site}/#size=3&panels=count`);
  await expect(digits(page)).toHaveText("12675");
  await expect(page.locator("footer #version")).toHaveText(`Goban Atlas ${version}`);
  await page.goto(`${url}/${site}/dist/goatlas-offline.html`);
  await expect(page.locator("footer #version")).toHaveText(`Goban Atlas ${version}`);
  await page.goto(`${url}/${site}/web/examples/index.html`);
  await page.locator("go-atlas").first().scrollIntoViewIfNeeded();
  await expect(page.getByRole("gridcell").first()).toBeAttached();
});

test("the tarball installs alone, and counts from a script tag", async ({ page }) => {
  expect(readdirSync(join(folder, "blog/node_modules")).filter((name) => name[0] !== ".")).toEqual(["goban-atlas"]);
  const code = /^package\/(bundler\/[^/]+\.js|dist\/.+\.(js|css|wasm|woff2|d\.ts))$/;
  const others = listing(tarball).filter((file) => !code.test(file));
  expect(others.map((file) => file.replace("package/", "")).sort()).toEqual([
    "LICENSE",
    "README.md",
    "dist/licences.txt",
    "index.html",
    "package.json",
  ]);

  write("tag.html", `<script type="module" src="node_modules/goban-atlas/dist/goatlas.js"></script>${figure}`);
  await page.goto(`${url}/blog/tag.html`);
  await expect(digits(page)).toHaveText("57");
  await page.goto(`${url}/blog/node_modules/goban-atlas/index.html#size=3&panels=count`);
  await expect(digits(page)).toHaveText("12675");
  await expect(page.locator("a[href*=offline]")).toHaveCount(0);
});

/** The hash of each file that is installed in a project. */
function installedFiles(project: string): Record<string, string> {
  const modules = join(folder, project, "node_modules");
  const hash = (path: string): string => createHash("sha256").update(readFileSync(path)).digest("hex");
  const paths = readdirSync(modules, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== ".package-lock.json")
    .map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(paths.map((path) => [relative(modules, path), hash(path)]));
}

test("installing from git gives the tarball's files, byte for byte", () => {
  test.setTimeout(300_000);
  // A new repository of the working tree, so that changes are tested before they are committed.
  run(".", "git", "init", "--quiet", "repository");
  const settings = ["user.name=test", "user.email=", "commit.gpgsign=false"].flatMap((setting) => ["-c", setting]);
  const git = (...args: string[]): string => run("repository", "git", ...settings, `--work-tree=${root}`, ...args);
  git("add", "--all");
  git("commit", "--quiet", "--message=The working tree");

  mkdirSync(join(folder, "from-git"));
  writeFileSync(join(folder, "from-git/package.json"), '{"private": true}');
  run("from-git", "npm", "install", "--no-audit", "--no-fund", `git+file://${folder}/repository`);
  const files = installedFiles("from-git");
  expect(Object.keys(files)).toContain("goban-atlas/bundler/goatlas.js");
  expect(files).toEqual(installedFiles("blog"));
});

test("the site counts with the compiler's own wasm, which the build ships when it cannot rewrite it", async ({
  page,
  context,
}) => {
  const path = join(folder, "compiled.wasm");
  const env = { ...process.env, GOOS: "js", GOARCH: "wasm" };
  execFileSync("go", ["build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", path, "./wasm"], {
    cwd: root,
    env,
  });
  let served = 0;
  await context.route("**/*.wasm", (route) => {
    served++;
    return route.fulfill({ path, contentType: "application/wasm" });
  });
  await page.goto("/#size=5&panels=count");
  await expect(digits(page)).toHaveText("414295148741");
  expect(served).toBeGreaterThan(0);
});

test("a program type-checks against the tarball, and counts when bundled into one plain script", async ({ page }) => {
  write(
    "main.ts",
    `import { type CountReply, createEngine } from "goban-atlas";
    document.addEventListener("goatlas-result", ({ detail }) => detail.kind === "count" && detail.legal.length);
    createEngine().then(async (engine) => {
      const reply: CountReply = await engine.count({ surface: "torus", width: 4, height: 3 });
      document.title = reply.legal;
      // @ts-expect-error A width is a number.
      await engine.count({ surface: "disk", width: "3", height: 3 }).catch(() => {});
    });`,
  );
  // The strictest way to resolve modules. Only TypeScript's own libraries go unchecked.
  const options = "--strict --noEmit --skipDefaultLibCheck --module nodenext --target es2022 --lib es2022,dom";
  run("blog", process.execPath, join(root, "web/node_modules/typescript/bin/tsc"), ...options.split(" "), "main.ts");

  // Each bundler gives `import.meta` a meaning of its own.
  const scripts = join(folder, "blog/node_modules/goban-atlas/bundler");
  const astray = readdirSync(scripts).filter((name) => readFileSync(join(scripts, name)).includes("import.meta"));
  expect(astray).toEqual([]);
  const absWorkingDir = join(folder, "blog");
  const { warnings } = await build({ absWorkingDir, entryPoints: ["main.ts"], bundle: true, outfile: "out/main.js" });
  expect(warnings).toEqual([]);
  write("out/index.html", `<script src="main.js"></script>${figure}`);
  await page.goto(`${url}/blog/out/`);
  await expect(page).toHaveTitle("474585");
  await expect(digits(page)).toHaveText("57");
  // With no site to open, its only link is to the source.
  await expect(page.locator("go-atlas a[href]")).toHaveText(["OEIS A094777"]);
});

test("Node.js imports the tarball, and is told that the engine needs a browser", () => {
  write(
    "server.js",
    `import { createEngine } from "goban-atlas";
    import "goban-atlas/dist/goatlas.js";
    await createEngine().catch(({ code, message }) => console.log(code, message));`,
  );
  expect(run("blog", process.execPath, "server.js")).toMatch(/^engine-failed .*only in a browser/);
});

test("go install gives a working command from the Go sources alone", () => {
  for (const path of ["go.mod", "go.sum", "core"]) {
    cpSync(join(root, path), join(folder, "clone", path), { recursive: true });
  }
  run("clone", "go", "install", "./core/cmd/goatlas");
  const { legal } = JSON.parse(run(".", join(folder, "bin/goatlas"), "count", "disk", "3x3", "--json"));
  expect(legal).toBe("12675");
  expect(run(".", join(folder, "bin/goatlas"), "--version")).toBe(`goatlas ${version}\n`);
});
