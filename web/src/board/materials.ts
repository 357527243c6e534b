// Wood and stones. They ignore the theme: a black stone is black on any page.
import { css } from "lit";
import type { Stone } from "./stones";

export const ink = "#3a2a14";
/** By a border's pair. */
export const seamColors = ["#0a5ca6", "#a3246c", "#00694b", "#5636ad"];
/** The double torus's gaps on the flat board, which are its neck in 3D. */
export const neckColor = "#cc6b45";
export const libertyColor = "#00869b";
export const stoneRadius = 0.475;
export const crossColor = (stone: Stone): string => (stone === "X" ? "#ff8a6e" : "#c92f12");
export const slabShadow = css`0 3px 0 var(--slab-edge, #b4853f), 0 4px 4px #0003, 0 14px 28px -10px #2a1a0066`;

/** Covers a box of the given size in pixels with straight-grained wood. */
export function fillWood(pen: CanvasRenderingContext2D, width: number, height: number): void {
  const light = pen.createLinearGradient(0, 0, width, height);
  light.addColorStop(0, "#edca8b");
  light.addColorStop(0.55, "#e5bd78");
  light.addColorStop(1, "#dbae66");
  pen.fillStyle = light;
  pen.fillRect(0, 0, width, height);
  // A hash in place of random numbers, so that the grain is the same at every redraw.
  const noise = (n: number): number => Math.abs((Math.sin(n * 12.9898) * 43758.5453) % 1);
  for (let i = 0; i * 3.5 < width; i++) {
    const x = i * 3.5 + noise(i) * 4;
    const sway = 5 * Math.sin(i / 17) + 2 * noise(i + 0.3);
    pen.beginPath();
    pen.moveTo(x, 0);
    pen.bezierCurveTo(x + sway, height / 3, x - sway, height / 1.5, x + sway / 2, height);
    pen.lineWidth = 0.5 + 1.3 * noise(i + 0.5);
    pen.strokeStyle = `rgb(140 84 22 / ${0.012 + 0.075 * noise(i + 0.7) ** 3})`;
    pen.stroke();
  }
}

/** Each stone's colours, from its highlight to its rim. */
export const shades = {
  X: ["#6b6b6e", "#2c2c2f", "#151517", "#08080a"],
  O: ["#ffffff", "#faf8f2", "#e6e2d8", "#bfbaad"],
} as const;

/** A sprite is this many cells wide, which leaves room for the shadow. */
export const spriteCells = 1.4;

/** Draws one shaded stone, to be stamped on every point that has one. `cell` is in device pixels. */
export function stoneSprite(stone: Exclude<Stone, ".">, cell: number): HTMLCanvasElement {
  const sprite = document.createElement("canvas");
  sprite.width = sprite.height = Math.ceil(cell * spriteCells);
  const pen = sprite.getContext("2d");
  if (!pen) return sprite;
  const radius = cell * stoneRadius;
  pen.translate(sprite.width / 2, sprite.height / 2);
  const shade = pen.createRadialGradient(
    -0.38 * radius,
    -0.42 * radius,
    0,
    -0.12 * radius,
    -0.14 * radius,
    1.2 * radius,
  );
  for (const [i, stop] of [0, 0.38, 0.72, 1].entries()) shade.addColorStop(stop, shades[stone][i] ?? "");
  pen.shadowColor = "rgb(50 28 0 / 0.5)";
  pen.shadowBlur = cell * 0.1;
  pen.shadowOffsetX = cell * 0.03;
  pen.shadowOffsetY = cell * 0.055;
  pen.fillStyle = shade;
  pen.arc(0, 0, radius, 0, 2 * Math.PI);
  pen.fill();
  return sprite;
}
