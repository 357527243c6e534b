import { listed, type State } from "./params";

/** What is known of a view without loading it. */
export interface ViewFacts {
  title: string;
  /** False for a view that chooses its own boards. */
  picker?: boolean;
  /** A title for each panel, by its name in links, in the order of the page. */
  panels?: Record<string, string>;
  /** The panels of a figure that names none. */
  leading?: string[];
  /** The parameters that it reads, besides those of every view. */
  params: (keyof State)[];
}

export const figures = {
  count: {
    title: "Count",
    panels: {
      opening: "Flat and doughnut",
      count: "Count",
      board: "Board",
      verdict: "Verdict and Shuffle",
      draw: "Legal one and fullness",
      chart: "Chart by size",
      histogram: "Histogram",
      filling: "Chart by stones",
      table: "Table",
      lattice: "Lattice",
    },
    leading: ["count", "board", "verdict"],
    params: [
      "seed",
      "fill",
      "stones",
      "show",
      "marks",
      "boards",
      "strip",
      "surfaces",
      "axis",
      "scale",
      "table",
      "upto",
      "lattice",
      "camera",
    ],
  },
  growth: {
    title: "Growth",
    panels: {
      ratio: "Ratio",
      widths: "Chart by width",
      areas: "Equal areas",
      neighbours: "Neighbours",
      limit: "Towards 19×19",
      recurrence: "Recurrence",
      paper: "The paper",
    },
    leading: ["ratio"],
    params: ["recurrence", "recurrences", "fit", "narrowest", "measure", "surfaces", "area"],
  },
  play: {
    title: "Play",
    panels: {
      status: "Turn",
      board: "Board",
      solid: "3D board",
      controls: "Game controls",
      loops: "Loops",
      score: "Score",
      info: "Game information",
      examples: "Examples",
      files: "Files",
    },
    leading: ["status", "board", "solid"],
    params: [
      "game",
      "undone",
      "komi",
      "computer",
      "level",
      "handicap",
      "rules",
      "dead",
      "mode",
      "marks",
      "shift",
      "beyond",
      "coordinates",
      "bend",
      "camera",
    ],
  },
  liberties: {
    title: "Liberties",
    panels: {
      intro: "Question",
      board: "Board",
      score: "Score",
      controls: "Puzzle controls",
      best: "Search",
      chart: "Chart",
    },
    leading: ["intro", "board", "score", "controls"],
    params: ["group", "reveal", "picture", "plot", "surfaces", "bend", "camera"],
  },
  lattices: {
    title: "Lattices",
    picker: false,
    panels: {
      compare: "Four lattices",
      editor: "Your own graph",
      board: "Board",
      count: "Count",
      more: "Liberties and symmetry",
      chart: "Chart",
    },
    leading: ["board", "count"],
    params: ["tiling", "lattice", "nth", "seed", "placed", "rubbed", "click"],
  },
  lessons: {
    title: "Lessons",
    picker: false,
    params: ["lesson", "step", "answer", "task", "sheet", "handin", "section"],
  },
} satisfies Record<string, ViewFacts>;

/** The views, in the order of the navigation, by their names in links. */
export const views = new Map<string, ViewFacts>(Object.entries(figures));

/** The topmost panel that a figure shows. */
export function firstPanel({ view, panels: list }: Pick<State, "view" | "panels">): string | undefined {
  const { panels = {}, leading = [] } = views.get(view) ?? {};
  return Object.keys(panels).find((name) => listed(list).includes(name)) ?? leading[0];
}
