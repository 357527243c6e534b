import jsQR from "jsqr";
import { expect, test } from "vitest";
import { qrModules } from "./qr";

function scan(modules: boolean[][] = []): string | undefined {
  const scale = 3;
  const side = modules.length * scale;
  const pixels = new Uint8ClampedArray(side * side * 4).fill(255);
  for (let y = 0; y < side; y++)
    for (let x = 0; x < side; x++)
      if (modules[Math.floor(y / scale)]?.[Math.floor(x / scale)])
        pixels.fill(0, (y * side + x) * 4, (y * side + x) * 4 + 3);
  return jsQR(pixels, side, side)?.data;
}

const longest = "https://example.com/#game=".padEnd(2953, "ab.cd_");

test.each([
  ["a lesson", "https://example.com/atlas/index.html#view=lessons&lesson=legal"],
  ["an address with accents", "https://example.com/École/囲碁.html#view=lessons"],
  ["the longest link", longest],
])("another library reads back the QR code of %s", (_, link) => {
  expect(scan(qrModules(link))).toBe(link);
});

test("a link is too long by its bytes", () => {
  expect(qrModules(`${longest}a`)).toBeUndefined();
  expect(qrModules(`${longest.slice(1)}é`)).toBeUndefined();
});
