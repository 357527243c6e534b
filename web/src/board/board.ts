import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { styleMap } from "lit/directives/style-map.js";
import type { JudgeReply, Spot } from "../engine/index";
import { define, emit } from "../ui/define";
import { baseStyles } from "../ui/styles";
import { Width } from "../ui/width";
import { coordinateLayer, withRoomForCoordinates } from "./coordinates";
import {
  type Camera,
  fitCamera,
  isVisible,
  type Layout,
  panTo,
  shrinkCamera,
  stackSheets,
  withCopies,
} from "./geometry";
import { linkLayer, nameLayer } from "./graph-layers";
import { type Cursor, cellId, cursorAt, gridRows, moveCursor, pointUnder, type Rows, rowsOf } from "./grid";
import { slabShadow } from "./materials";
import { type Layer, paint } from "./painter";
import { seamLayer } from "./seam-layer";
import { slideControls, slideStyles, slides } from "./slide-controls";
import { Slider } from "./slider";
import { placesOf, pointAt, smallestShift, unshifted } from "./sliding";
import { cursorLayer, noLibertyLayer, pointedLayer, stoneLayer } from "./stone-layers";
import { Stroke } from "./stroke";
import { gridLayer, neckLayer, starLayer, woodLayer } from "./surface-layers";

/** Below this width, in pixels, two sheets go one above the other. */
const stackingWidth = 480;

const sameCells = (a: Layout, b: Layout): boolean =>
  a.width === b.width && a.height === b.height && a.points.length === b.points.length;

/**
 * A flat board, or a graph, that takes its height from its width. It changes no stone itself: it sends `pick` with the
 * point that was clicked, tapped or chosen by key, and `point` with the one pointed at (null for none).
 * Given a `shift`, it drags across its seams, and sends `slide` with the shift at which it comes to rest.
 * If it `paints`, a mouse dragged over it sends `paint` with the points crossed so far.
 */
export class Board extends LitElement {
  static override properties = {
    layout: { attribute: false },
    position: { attribute: false },
    under: { attribute: false },
    over: { attribute: false },
    layers: { attribute: false },
    paints: { type: Boolean },
    pointed: { attribute: false },
    shift: { attribute: false },
    copies: { attribute: false },
    coordinates: { type: Boolean },
    notes: { attribute: false },
    label: {},
    cursor: { state: true },
    typing: { state: true },
    pan: { state: true },
  };
  declare layout: Layout;
  declare position: JudgeReply;
  /** Further layers, below the stones and above them. */
  declare under: readonly Layer[] | undefined;
  declare over: readonly Layer[] | undefined;
  /** Every layer, in place of the usual ones. */
  declare layers: readonly Layer[] | undefined;
  declare paints: boolean;
  /** The lit point. Set it to light one from outside. */
  declare pointed: number | undefined;
  /** How many cells it has slid to the right and down. */
  declare shift: Spot | undefined;
  /** How many lines it shows beyond each seam, if not one. */
  declare copies: number | undefined;
  /** Whether it numbers its columns and rows, and marks its star points. Its picture does neither. */
  declare coordinates: boolean;
  /** More for a screen reader to say of some points. */
  declare notes: ReadonlyMap<number, string> | undefined;
  declare label: string;
  declare private cursor: Cursor;
  declare private typing: boolean;
  declare private pan: Spot;

  private readonly width = new Width(this);
  /** Less than the camera's width where `--tallest-board` holds the board back. */
  private readonly canvasWidth = new Width(this, () => this.canvas);
  private readonly slider = new Slider(this);
  private stroke: Stroke | undefined;
  private rows: Rows = [];
  private arranged: { beside: Layout; stacked: Layout } | undefined;

  static override styles = [
    baseStyles,
    slideStyles,
    css`
      .slab { position: relative; margin: 0 auto; border-radius: 6px; box-shadow: ${slabShadow}; }
      .slab:has(:focus-visible) { outline: 2px solid var(--accent); outline-offset: 5px; }
      canvas { display: block; width: 100%; height: 100%; border-radius: inherit; cursor: pointer; touch-action: manipulation; -webkit-user-select: none; user-select: none; -webkit-tap-highlight-color: transparent; }
      /* A swipe up or down still scrolls the page; one that starts sideways drags the board. */
      canvas.slides { touch-action: pan-y pinch-zoom; }
      canvas.dragging { cursor: grabbing; }
      [role="grid"] { position: absolute; inset: 0; overflow: hidden; opacity: 0; pointer-events: none; display: flex; flex-direction: column; }
      [role="row"] { display: flex; }
      [role="row"], [role="gridcell"] { flex: 1; overflow: hidden; }
      .pan { margin-top: 1.2em; display: grid; grid-template-columns: auto 1fr; gap: 0.3em 1em; align-items: center; }
      .pan p { grid-column: 1 / -1; }
      .pan input { min-width: 0; height: 28px; margin: 0; accent-color: var(--accent); }
    `,
  ];

  /** The layout as it is drawn at the present width. */
  private get drawn(): Layout {
    if (!this.arranged) {
      const beside = this.coordinates ? withRoomForCoordinates(this.copied) : this.copied;
      this.arranged = { beside, stacked: stackSheets(beside) };
    }
    return this.width.pixels >= stackingWidth ? this.arranged.beside : this.arranged.stacked;
  }

  private get copied(): Layout {
    return withCopies(this.layout, this.copies ?? 1);
  }

  private get camera(): Camera {
    return fitCamera(this.drawn, this.width.pixels, this.pan);
  }

  private get canvas(): HTMLCanvasElement | null {
    return this.renderRoot.querySelector("canvas");
  }

  private get slides(): boolean {
    return this.shift !== undefined && (this.layout.tiling.across || this.layout.tiling.down);
  }

  private get restingShift(): Spot {
    return smallestShift(this.layout, this.shift ?? unshifted);
  }

  private get shownShift(): Spot {
    return smallestShift(this.layout, this.slider.live ?? this.restingShift);
  }

  slideTo(shift: Spot): void {
    const [from, rest] = [this.shownShift, smallestShift(this.layout, shift)];
    const way = smallestShift(this.layout, { x: rest.x - from.x, y: rest.y - from.y });
    this.slider.glide(from, { x: from.x + way.x, y: from.y + way.y });
    const before = this.restingShift;
    if (rest.x === before.x && rest.y === before.y) return;
    this.shift = rest;
    emit(this, "slide", rest);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (["layout", "copies", "coordinates"].some((name) => changed.has(name))) this.arranged = undefined;
    if (!changed.has("layout") && !changed.has("shift")) return;
    const held = this.hasUpdated ? pointUnder(this.rows, this.cursor) : undefined;
    this.rows = rowsOf(this.layout, this.restingShift);
    if (!changed.has("layout")) {
      this.cursor = cursorAt(this.rows, held) ?? this.cursor;
      return;
    }
    // A point that is rubbed out makes a new layout, in which the reader is still in the same place.
    const before: Layout | undefined = changed.get("layout");
    if (before?.graph && sameCells(before, this.layout)) {
      if (this.pointed !== undefined) this.pointed = pointUnder(this.rows, this.cursor);
      return;
    }
    this.slider.stop();
    this.pointed = undefined;
    this.cursor = { row: 0, column: 0 };
    // A board shown in part opens at its first row, not in the bare wood under a distant pole.
    this.pan = { x: 0, y: Math.max(0, -this.layout.min.y - 2) };
  }

  /** The board as a PNG of at most this width, with nothing lit. */
  picture(width: number): Promise<Blob | null> {
    const { copied: layout, position, restingShift: shift } = this;
    const canvas = document.createElement("canvas");
    const camera = fitCamera(layout, width / 2, this.pan ?? unshifted);
    paint(canvas, { layout, shift, position, camera, density: 2, pointed: undefined }, this.allLayers());
    return new Promise((resolve) => canvas.toBlob(resolve));
  }

  private allLayers(guides: Layer[] = []): Layer[] {
    const { under = [], over = [] } = this;
    if (this.layers) return [...this.layers];
    return [
      woodLayer,
      this.layout.graph ? linkLayer : gridLayer,
      ...guides,
      ...under,
      stoneLayer,
      seamLayer,
      noLibertyLayer,
      ...over,
      neckLayer,
      nameLayer,
      pointedLayer,
    ];
  }

  protected override updated(): void {
    const { canvas } = this;
    if (!canvas || this.width.pixels === 0) return;
    const { drawn: layout, shownShift: shift, position, pointed } = this;
    const camera = shrinkCamera(this.camera, this.canvasWidth.pixels);
    const cursor = this.typing ? pointUnder(this.rows, this.cursor) : undefined;
    const layers = this.allLayers(this.coordinates ? [starLayer, coordinateLayer] : []);
    if (cursor !== undefined) layers.push(cursorLayer(cursor));
    paint(canvas, { layout, shift, position, camera, density: this.width.density, pointed }, layers);
  }

  /** Measured at each event, since the page may have moved or scaled the board. */
  private measure(event: MouseEvent): { box: DOMRect; scale: number } {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const { cell, width } = this.camera;
    return { box, scale: (cell * box.width) / width };
  }

  private spotOf(event: MouseEvent): Spot {
    const { box, scale } = this.measure(event);
    const { origin } = this.camera;
    return { x: origin.x + (event.clientX - box.left) / scale, y: origin.y + (event.clientY - box.top) / scale };
  }

  private readonly pointAt = (spot: Spot): number | undefined => pointAt(this.drawn, this.shownShift, spot);

  private pointOf(event: MouseEvent): number | undefined {
    return this.pointAt(this.spotOf(event));
  }

  private pointTo(point: number | undefined): void {
    if (point === this.pointed) return;
    this.pointed = point;
    emit(this, "point", point ?? null);
  }

  private readonly pick = (point: number | undefined): void => {
    if (point === undefined) return;
    this.cursor = cursorAt(this.rows, point) ?? this.cursor;
    this.pointTo(point);
    emit(this, "pick", point);
  };

  private grab(event: PointerEvent): void {
    if (this.slides) this.slider.press(event, this.restingShift);
    else this.slider.dragged = false;
    // Touch does not paint, so that it can scroll the page.
    const paints = this.paints && event.pointerType !== "touch" && event.button === 0;
    this.stroke = paints ? new Stroke(this.spotOf(event), this.pointAt) : undefined;
  }

  private hover(event: PointerEvent): void {
    if (event.buttons === 0 && event.type === "pointermove") this.stroke = undefined;
    if (event.buttons === 1 && this.stroke?.extend(this.spotOf(event))) emit(this, "paint", this.stroke.points);
    if (event.type === "pointermove") this.slider.move(event, this.measure(event).scale);
    if (this.slider.dragging || event.type === "pointerleave") {
      if (this.slider.dragging || event.pointerType !== "touch") this.pointTo(undefined);
    } else if (event.pointerType !== "touch") this.pointTo(this.pointOf(event));
  }

  private letGo(event: PointerEvent): void {
    this.slider.release(event);
  }

  private clickOn(event: MouseEvent): void {
    if (!this.slider.dragged && !this.stroke?.dragged) this.pick(this.pointOf(event));
    this.stroke = undefined;
    this.slider.dragged = false;
  }

  /** Shift and an arrow slide by a cell, C brings the cursor to the middle, and 0 resets. */
  private shiftForKey({ key, shiftKey }: KeyboardEvent): Spot | undefined {
    if (!this.slides) return undefined;
    if (key === "0") return unshifted;
    const { width, height } = this.layout;
    const { row, column } = this.cursor;
    const toMiddle = { x: Math.floor(width / 2) - (column % width), y: Math.floor(height / 2) - row };
    const by = key.toLowerCase() === "c" ? toMiddle : shiftKey ? slides[key] : undefined;
    return by && { x: this.restingShift.x + by.x, y: this.restingShift.y + by.y };
  }

  private press(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const shift = this.shiftForKey(event);
    const moved = moveCursor(this.rows, this.cursor, event.key);
    if (shift) this.slideTo(shift);
    else if (moved) this.showCursor(moved);
    else if (event.key === "Enter" || event.key === " ") this.pick(pointUnder(this.rows, this.cursor));
    else return;
    event.preventDefault();
  }

  private showCursor(cursor: Cursor): void {
    this.cursor = cursor;
    this.typing = true;
    const point = pointUnder(this.rows, cursor);
    const at = placesOf(this.drawn, this.restingShift).find((place) => place.point === point && place.beyond === 0)?.at;
    if (at && !isVisible(this.camera, at, -0.5)) this.pan = panTo(this.drawn, this.camera, at);
    this.pointTo(point);
  }

  private hideCursor(): void {
    this.typing = false;
    this.pointTo(undefined);
  }

  private panControls({ hidden }: Camera): TemplateResult | typeof nothing {
    if (this.width.pixels === 0 || hidden.x + hidden.y === 0) return nothing;
    const slider = (axis: "x" | "y", name: string): TemplateResult | typeof nothing => {
      const slide = (event: Event): void => {
        this.pan = { ...this.pan, [axis]: (event.target as HTMLInputElement).valueAsNumber };
      };
      if (hidden[axis] === 0) return nothing;
      return html`<label for=${axis}>${name}</label>
        <input id=${axis} type="range" max=${Math.ceil(hidden[axis])} .valueAsNumber=${this.pan[axis]} @input=${slide} />`;
    };
    return html`<div class="pan note"><p>This board is too large to show whole.</p>${slider("x", "Move across")}${slider("y", "Move down")}</div>`;
  }

  protected override render(): TemplateResult {
    const { layout, position, rows, cursor, camera, notes } = this;
    const size =
      this.width.pixels > 0
        ? {
            width: `min(100%, ${camera.width}px, var(--tallest-board, 1e5px) * ${camera.width / camera.height})`,
            aspectRatio: `${camera.width} / ${camera.height}`,
          }
        : { aspectRatio: "1" };
    return html`<div class="slab" style=${styleMap(size)}>
        <canvas
          aria-hidden="true"
          class="${this.slides ? "slides" : ""} ${this.slider.dragging ? "dragging" : ""}"
          @pointerdown=${this.grab}
          @pointermove=${this.hover}
          @pointerleave=${this.hover}
          @pointerup=${this.letGo}
          @pointercancel=${this.letGo}
          @click=${this.clickOn}
        ></canvas>
        <div
          role="grid"
          tabindex="0"
          aria-label=${this.label}
          aria-describedby="keys"
          aria-rowcount=${rows.length}
          aria-colcount=${layout.width * layout.sheets}
          aria-activedescendant=${cellId(rows, cursor)}
          @keydown=${this.press}
          @focus=${() => this.showCursor(this.cursor)}
          @blur=${this.hideCursor}
        >${guard([rows, position, cursor, notes], () => gridRows(layout, position, rows, cursor, notes, this.pick))}</div>
        <span id="keys" hidden>The arrow keys move, and Enter acts as a click.</span>
      </div>
      ${this.slides ? slideControls(layout, this.restingShift, (shift) => this.slideTo(shift)) : nothing}
      ${this.panControls(camera)}`;
  }
}

define("atlas-board", Board);
