// Where the reader lands after following a link in a panel, which may lie far below what it opens, or in a figure.
import { mayScroll } from "../state/controls";
import type { figures } from "../state/figures";
import type { Change, State } from "../state/params";
import { scrollBehavior } from "../ui/motion";
import { descendantsOf } from "./descendants";

/** Whether a change that a view asks for opens another view, or a board. */
export const leadsAway = ({ patch, minor }: Change, before: State): boolean =>
  !minor && (patch.size !== undefined || (patch.view ?? before.view) !== before.view);

/** Another view starts at the top of the page, and another board at the top of its view, which gets the focus. */
export function land(page: Element, view: Element, before: State, after: State): void {
  const stays = before.view === after.view;
  if (stays) view.shadowRoot?.querySelector<HTMLElement>('[tabindex="-1"]')?.focus({ preventScroll: true });
  const target = stays && after.present === "off" ? view : page;
  if (mayScroll(after) && target.getBoundingClientRect().top < 0)
    target.scrollIntoView({ block: "start", behavior: stays ? scrollBehavior() : "instant" });
}

type Panel<View> = View extends { panels: infer Titles } ? keyof Titles : never;

/** A selector for the top of each panel. Of two matches the later counts, and the earlier stands in until it is drawn. */
export const panelTops: Record<string, Record<string, string>> = {
  count: {
    opening: "atlas-opening",
    count: "atlas-board-picker",
    board: ".top > figure",
    verdict: ".top > section",
    draw: ".top > section",
    chart: "atlas-share-chart",
    histogram: "atlas-histogram",
    filling: "atlas-filling-chart",
    table: "details:has(> atlas-count-table), atlas-count-table:not([folded])",
    lattice: "atlas-lattice",
  },
  growth: {
    ratio: "atlas-growth-ratio",
    widths: "atlas-growth-widths",
    areas: "atlas-equal-areas",
    neighbours: "atlas-equal-areas, .test",
    limit: "atlas-wide-limit",
    recurrence: "atlas-recurrence",
    paper: "atlas-paper-tables",
  },
  play: {
    status: ".status",
    board: ".parts",
    solid: "figure.solid",
    controls: ".actions",
    loops: ".loops",
    score: ".score",
    info: ".info",
    examples: "atlas-play-examples",
    files: "atlas-game-files",
  },
  liberties: {
    intro: ".intro",
    board: ".parts > figure",
    score: ".score",
    controls: ".controls",
    best: ".search",
    chart: "atlas-best-chart",
  },
  lattices: {
    compare: "atlas-lattice-compare",
    editor: "atlas-lattice-compare, .own",
    board: ".drawn",
    count: ".count",
    more: ".count, .fold",
    chart: "atlas-lattice-chart",
  },
} satisfies { [Name in Exclude<keyof typeof figures, "lessons">]: Record<Panel<(typeof figures)[Name]>, string> };

/** In pixels, the room above a panel that has been landed on. */
const headroom = 20;
/** In milliseconds, how long the panels above it may go on growing. */
const settlingTime = 8000;

/** Scrolls to the panel that `at` names once it is there, and keeps it in place until the reader takes over. */
export function landOnPanel(app: Element, { view, at }: State): void {
  const selector = new Map(Object.entries(panelTops[view] ?? {})).get(at);
  if (!selector) return;
  const over = new AbortController();
  const stop = (): void => over.abort();
  for (const type of ["wheel", "pointerdown", "keydown", "hashchange"])
    addEventListener(type, stop, { signal: over.signal, capture: true, passive: true });
  const growth = new ResizeObserver(() => {
    const panel = descendantsOf(app).findLast((element) => element.matches(selector));
    if (!panel) return;
    // The first of these timers is the one that counts.
    setTimeout(stop, settlingTime);
    scrollBy({ top: panel.getBoundingClientRect().top - headroom, behavior: "instant" });
  });
  growth.observe(app);
  over.signal.addEventListener("abort", () => growth.disconnect());
}
