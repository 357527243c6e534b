import { firstPanel } from "../../state/figures";
import type { State } from "../../state/params";

/** A figure's title, after its first panel. `board` is a name such as "5×5 torus". A chart gives its own, so has none. */
export function titleOf(state: State, board: string): string | undefined {
  const first = firstPanel(state) ?? "";
  if (state.view === "play")
    return (
      { examples: "Loops on Go boards with glued sides", files: "Open or save a game of Go" }[first] ??
      `Game on the ${board}`
    );
  if (state.view === "liberties") {
    if (first === "chart") return undefined;
    return `${state.picture === "cars" ? "The most cars that can park" : "The most liberties of one group"} on the ${board}`;
  }
  const stones = `Stones on the ${board}`;
  return {
    opening: "How often random stones are legal, on a flat board and on a doughnut",
    count: `Legal positions on the ${board}`,
    board: state.show === "heat" ? `Where stones lack a liberty on the ${board}` : stones,
    verdict: stones,
    draw: stones,
    table: "A table of Go boards by width and height",
    lattice: "Legal positions on a lattice",
    areas: `Legal positions on boards of area ${state.area}`,
    limit: "From small boards to the legal positions of 19×19",
    recurrence: "A recurrence for the legal positions of a narrow board",
    paper: "The tables of Paper 945, recomputed",
  }[first];
}
