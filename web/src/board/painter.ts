import type { JudgeReply, Spot } from "../engine/index";
import { type Camera, isVisible, type Layout } from "./geometry";
import { type Box, copiesOf, fadeDistance, framesOf, type Place, placesOf, unshifted } from "./sliding";

export interface Scene {
  layout: Layout;
  position: JudgeReply & { dead?: readonly number[] };
  /** How many cells the board has slid to the right and down. */
  shift?: Spot;
  camera: Camera;
  /** Device pixels to a CSS pixel. */
  density: number;
  /** The point under the pointer or the keyboard's cursor. */
  pointed: number | undefined;
}

/** Draws one layer of the board. The canvas context is scaled to layout units, in which grid lines are 1 apart. */
export type Layer = (brush: Brush) => void;

/** The shares of its size and opacity that a ghost loses. Where there are several lines, they are there to be read. */
const ghostLooks = { single: { shrink: 0.26, fade: 0.58 }, several: { shrink: 0.1, fade: 0.36 } };

/** A scene, with its canvas context (`pen`) and the drawing methods that layers share. */
export class Brush {
  /** One CSS pixel, in layout units. */
  readonly pixel: number;
  readonly shift: Spot;
  readonly frames: readonly Box[];
  readonly places: readonly Place[];
  private spots: Map<number | undefined, Spot> | undefined;

  constructor(
    readonly pen: CanvasRenderingContext2D,
    readonly scene: Scene,
  ) {
    this.pixel = 1 / scene.camera.cell;
    this.shift = scene.shift ?? unshifted;
    this.frames = framesOf(scene.layout);
    this.places = placesOf(scene.layout, this.shift);
  }

  /** Where a point shows within its frame. */
  spot(point: number): Spot {
    this.spots ??= new Map(this.places.filter(({ beyond }) => beyond <= 0.5).map(({ point, at }) => [point, at]));
    return this.spots.get(point) ?? { x: Number.NaN, y: Number.NaN };
  }

  /** Calls `paint` wherever one of the points can be seen: at its own place and, faintly, as a ghost. */
  each(points: Iterable<number>, paint: (at: Spot, point: number) => void): void {
    const wanted = new Set(points);
    if (wanted.size === 0) return;
    for (const place of this.places) {
      const { point } = place;
      if (point !== undefined && wanted.has(point)) this.at(place, (at) => paint(at, point));
    }
  }

  /** Paints at one place, smaller and fainter outside the frame. */
  at({ at, beyond }: Place, paint: (at: Spot) => void): void {
    if (!isVisible(this.scene.camera, at)) return;
    if (beyond === 0) {
      paint(at);
      return;
    }
    const { layout } = this.scene;
    const { shrink, fade } = copiesOf(layout) > 1 ? ghostLooks.several : ghostLooks.single;
    const out = Math.min(1, beyond);
    const scale = 1 - shrink * out;
    this.pen.save();
    this.pen.globalAlpha *= (1 - fade * out) * Math.min(1, (fadeDistance(layout) - beyond) / 0.4);
    this.pen.translate(at.x, at.y);
    this.pen.scale(scale, scale);
    paint({ x: 0, y: 0 });
    this.pen.restore();
  }

  /** Adds frames to the path. Each reaches so many cells past a side with a seam, and off the canvas past any other. */
  traceFrames(frames: readonly Box[], reach: number): void {
    const { tiling, min: least, max: most } = this.scene.layout;
    for (const { min, max } of frames) {
      const [left, right] = tiling.across ? [min.x - reach, max.x + reach] : [least.x - 2, most.x + 2];
      const [top, bottom] = tiling.down ? [min.y - reach, max.y + reach] : [least.y - 2, most.y + 2];
      this.pen.rect(left, top, right - left, bottom - top);
    }
  }

  /** Paints only inside those frames. */
  within(frames: readonly Box[], reach: number, paint: () => void): void {
    this.pen.save();
    this.pen.beginPath();
    this.traceFrames(frames, reach);
    this.pen.clip();
    paint();
    this.pen.restore();
  }

  /** Strokes straight lines. Level and upright ones land on whole device pixels, which keeps them sharp. */
  lines(segments: Iterable<readonly [Spot, Spot]>, color: string, width: number): void {
    const { pen } = this;
    const { camera, density } = this.scene;
    const scale = camera.cell * density;
    const pixels = Math.max(1, Math.round(width * scale));
    const snap = (value: number, origin: number): number =>
      origin + (Math.round((value - origin) * scale - pixels / 2) + pixels / 2) / scale;
    pen.beginPath();
    for (const [from, to] of segments) {
      pen.moveTo(snap(from.x, camera.origin.x), snap(from.y, camera.origin.y));
      pen.lineTo(snap(to.x, camera.origin.x), snap(to.y, camera.origin.y));
    }
    pen.lineCap = "square";
    this.stroke(color, pixels / scale);
  }

  disc(at: Spot, radius: number, color: string): void {
    this.circle(at, radius);
    this.pen.fillStyle = color;
    this.pen.fill();
  }

  ring(at: Spot, radius: number, color: string, width: number): void {
    this.circle(at, radius);
    this.stroke(color, width);
  }

  stroke(color: string, width: number): void {
    this.pen.strokeStyle = color;
    this.pen.lineWidth = width;
    this.pen.stroke();
  }

  /** `halo` is a colour that keeps lines off the letters. */
  text(at: Spot, text: string, size: number, color: string, weight = 700, halo?: string): void {
    const { pen, pixel } = this;
    // Fonts under a pixel high are laid out badly, so text is set in pixels.
    pen.save();
    pen.translate(at.x, at.y);
    pen.scale(pixel, pixel);
    pen.font = `${weight} ${size / pixel}px system-ui, sans-serif`;
    pen.textAlign = "center";
    pen.fillStyle = color;
    const baseline = (0.36 * size) / pixel;
    if (halo) Object.assign(pen, { strokeStyle: halo, lineWidth: 4, lineJoin: "round" }).strokeText(text, 0, baseline);
    pen.fillText(text, 0, baseline);
    pen.restore();
  }

  private circle({ x, y }: Spot, radius: number): void {
    this.pen.beginPath();
    this.pen.arc(x, y, radius, 0, 2 * Math.PI);
  }
}

/** Paints the layers in order, on any canvas, whose bitmap it sizes to suit. */
export function paint(canvas: HTMLCanvasElement, scene: Scene, layers: readonly Layer[]): void {
  const { camera, density } = scene;
  canvas.width = Math.round(camera.width * density);
  canvas.height = Math.round(camera.height * density);
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const scale = camera.cell * density;
  pen.setTransform(scale, 0, 0, scale, -camera.origin.x * scale, -camera.origin.y * scale);
  const brush = new Brush(pen, scene);
  for (const layer of layers) {
    pen.save();
    layer(brush);
    pen.restore();
  }
}
