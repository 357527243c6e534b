import { expect, test, vi } from "vitest";
import { takeCall, takeCalls, useFakeWorkers } from "./fake-worker.js";
import { createEngine } from "./index.js";

vi.mock("./assets.js", () => ({ spawnWorker: () => new Worker("fake") }));
vi.mock("./module.js", () => ({ wasmModule: async () => "wasm" }));

test("workers share the plain count, and one adds the classes under the same progress", async () => {
  useFakeWorkers();
  const loading = createEngine({ memory: 900 });
  (await takeCall("surfaces")).reply({});
  const fractions: number[] = [];
  const reply = (await loading).count(
    { surface: "torus", width: 3, height: 3, symmetry: true },
    { onProgress: ({ fraction }) => fractions.push(fraction) },
  );
  (await takeCall("forecast")).reply({ fits: true, bytes: 300, budget: 900, seconds: 4, parts: 2 });
  (await takeCall("classesForecast")).reply({ fits: true, bytes: 100, seconds: 1 });
  const parts = await takeCalls();
  expect(parts.map(({ name, request }) => [name, "symmetry" in request])).toEqual(Array(2).fill(["countPart", false]));
  for (const part of parts) part.report({ fraction: 1, seconds: 3 });
  for (const part of parts) part.reply({});
  (await takeCall("combine")).reply({ legal: "16339" });
  const rest = await takeCall("classes");
  expect(rest.request).toMatchObject({ surface: "torus", legal: "16339", memory: 900 });
  rest.report({ fraction: 0.5, seconds: 0.5 });
  rest.report({ fraction: 1, seconds: 1 });
  rest.reply({ classes: "372" });
  expect(await reply).toEqual({ legal: "16339", classes: "372" });
  expect(fractions.slice(-3)).toEqual([0.75, 0.875, 1]);
});
