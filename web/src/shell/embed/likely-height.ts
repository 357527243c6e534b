// A guess at a figure's height, made without the engine or the view. tests/post.spec.ts holds it against real figures.
import { offers } from "../../state/controls";
import { type figures, views } from "../../state/figures";
import { listed, type State } from "../../state/params";
import { chosenTiling } from "../../state/tiling";

/** In pixels, measured in figures 320, 640 and 1,000 px wide. */
type Heights = readonly [narrow: number, column: number, wide: number];
/** With its text, and without if that differs. */
type Panel = readonly [Heights, Heights?];

// biome-ignore format: a table
const panelHeights: Record<keyof typeof figures, Record<string, Panel>> = {
  count: {
    opening: [[517, 585, 341], [456, 542, 298]],
    count: [[393, 286, 230], [150, 126, 126]],
    verdict: [[100, 100, 100]],
    draw: [[60, 40, 40]],
    chart: [[1063, 747, 839], [660, 520, 660]],
    histogram: [[629, 545, 416], [426, 426, 566]],
    filling: [[702, 592, 706], [426, 426, 566]],
    table: [[866, 702, 663], [791, 657, 617]],
    lattice: [[749, 585, 399], [540, 456, 269]],
  },
  growth: {
    ratio: [[1541, 1400, 880], [1292, 1236, 830]],
    recurrence: [[595, 433, 263], [316, 263, 210]],
    widths: [[1086, 796, 833], [710, 557, 639]],
    limit: [[1489, 856, 613], [1084, 640, 620]],
    areas: [[979, 723, 526], [756, 655, 478]],
    neighbours: [[1285, 883, 910], [952, 745, 813]],
    paper: [[2004, 1402, 1182], [1782, 1259, 1039]],
  },
  play: {
    status: [[66, 66, 42]],
    controls: [[231, 185, 112]],
    loops: [[224, 112, 112]],
    score: [[230, 190, 191]],
    examples: [[2010, 1320, 710], [1866, 1246, 637]],
    files: [[559, 435, 275], [519, 395, 234]],
  },
  liberties: {
    intro: [[206, 123, 123], [0, 0, 0]],
    score: [[222, 202, 203]],
    controls: [[85, 37, 37]],
    best: [[185, 117, 117]],
    chart: [[979, 754, 874], [670, 574, 714]],
  },
  lattices: {
    compare: [[257, 253, 205], [196, 187, 167]],
    count: [[229, 162, 162]],
    editor: [[231, 211, 211], [181, 181, 181]],
    more: [[728, 750, 378]],
    chart: [[862, 661, 759], [501, 455, 573]],
  },
  lessons: {
    list: [[2886, 1686, 1021], [2677, 1556, 891]],
    step: [[870, 849, 584]],
    sheet: [[3297, 1983, 1877]],
  },
};
const surfacePicker: Heights = [234, 158, 144];
const sizeBox = 67;
const foot = 31;
const gap = 24;

/** From this width on, these panels stand beside the board. */
const wideFrom = 820;
const besideBoard = ["compare", "editor", "count", "verdict", "draw", "intro", "score", "controls", "best", "loops"];
/** A board's greatest width in a single column. */
const column = 544;

/** Words take a height in inverse proportion to their width. */
function at([narrow, middle, wide]: Heights, width: number): number {
  return width >= wideFrom ? wide : middle + (narrow - middle) * Math.max(0, 640 / Math.max(width, 240) - 1);
}

/** The columns and rows that a size, an SGF or a diagram seems to give. */
function sides({ size, position }: State): [number, number] {
  const isSgf = /;\s*[A-Z]+\[/.test(position);
  const rows = position.split(/[\n/]/).map((row) => row.match(/[XO.,]/gi)?.length ?? 0);
  const columns = rows.reduce((most, row) => Math.max(most, row));
  if (!isSgf && columns > 0) return [columns, rows.filter((row) => row > columns / 2).length];
  const [across = 19, down = across] = (isSgf ? /SZ\[(.*?)]/.exec(position)?.[1] : size)?.match(/\d+/g) ?? [];
  return [Number(across) || 1, Number(down) || 1];
}

const hasTwoSheets = ({ surface }: State): boolean => /double|genus/i.test(surface);

/** A lattice, with its controls and its verdict. The honeycomb, which is the default, is broader than its size says. */
function latticeHeight(state: State, room: number): number {
  const [across, down] = sides(state);
  const stretch = { auto: 0.6, honeycomb: 0.6, triangular: 0.84 }[state.tiling as string] ?? 1;
  const isOwn = chosenTiling(state) === "own";
  const drawn = isOwn ? 0.85 * room : Math.min((room * stretch * down) / across, 125 * down, 1.1 * room);
  return drawn + (offers(state, "options") ? 50 : 0) + (room < 400 ? 70 : 45);
}

/** A board in so much room, with the controls and the caption under it. */
function boardHeight(state: State, room: number, solid: boolean): number {
  if (state.view === "lattices") return latticeHeight(state, room);
  const glued = state.surface !== "disk";
  const narrow = room < 400;
  const lines = (glued ? 2 : 1) * (narrow ? 2 : 1);
  const caption = state.text === "on" ? 10 + 20 * lines : 0;
  const switches = offers(state, "options") && (state.view === "count" || (state.view === "play" && glued && !solid));
  const under = caption + (switches ? 50 : 0);
  if (solid) return 0.85 * room + under + (offers(state, "bend") ? (narrow ? 80 : 39) : 0);
  let [across = 1, down = 1] = sides(state).map((side) => side + (glued ? 2.6 : 0.6));
  if (hasTwoSheets(state) && room < 480) down *= 2;
  else if (hasTwoSheets(state)) across *= 2;
  return under + Math.min((room * down) / across, 96 * down, room * (room < 480 ? 2.2 : 1.1));
}

function panelsOf(state: State): string[] {
  const { view, panels, lesson, sheet } = state;
  const { panels: known, leading = [] } = views.get(view) ?? {};
  if (!known) return [sheet === "summary" ? "step" : !lesson ? "list" : sheet === "none" ? "step" : "sheet"];
  const named = listed(panels);
  const shown = Object.keys(known).filter(
    (name) => named.includes(name) || (named.includes("all") && name !== "opening"),
  );
  return shown.length > 0 ? shown.filter((name) => name !== "editor" || chosenTiling(state) === "own") : leading;
}

function contentHeight(state: State, width: number, room: number): number {
  const shown = panelsOf(state);
  const heights = panelHeights[state.view as keyof typeof figures];
  const stack = (names: string[], within: number): number =>
    names.reduce((sum, name) => {
      const [full, bare = full] = heights[name] ?? [];
      const height = full && bare ? at(state.text === "on" ? full : bare, within) : 0;
      return height > 0 ? sum + height + gap : sum;
    }, 0);
  const isSolid = (name: string): boolean => name === "solid" || state.show === "3d" || state.picture === "3d";
  const boardsIn = (within: number): number[] =>
    shown
      .filter((name) => ["board", "solid"].includes(name))
      .map((name) => boardHeight(state, within, isSolid(name)) + gap);

  const stacked = boardsIn(Math.min(room, column));
  const half = (room - 2 * gap) / 2;
  if (stacked.length === 2 && width >= (hasTwoSheets(state) ? wideFrom : 540))
    return Math.max(...boardsIn(half)) + stack(shown, width);
  if (stacked.length !== 1 || width < wideFrom) return stacked.reduce((sum, one) => sum + one, stack(shown, width));
  const beside = shown.filter((name) => besideBoard.includes(name));
  const below = shown.filter((name) => !beside.includes(name));
  const alone = { count: room, play: 646 }[state.view] ?? column;
  return Math.max(...boardsIn(beside.length > 0 ? half : alone), stack(beside, half)) + stack(below, width);
}

/** In pixels, for a figure of this width. */
export function likelyHeight(state: State, width: number): number {
  const { picker = true, title } = views.get(state.view) ?? {};
  if (!title) return 0;
  const padding = 2 * Math.min(28, Math.max(14, 0.035 * width));
  const above = !picker ? 0 : offers(state, "surface") ? at(surfacePicker, width) : offers(state, "size") ? sizeBox : 0;
  const below = offers(state, "link") || offers(state, "share") ? foot : 0;
  return Math.round(padding + above + contentHeight(state, width, Math.min(width, 1105) - padding) - gap + below);
}
