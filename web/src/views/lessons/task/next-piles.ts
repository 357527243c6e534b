// The figure of the task in which the piles of a board one point wide are filled in.
import { svg } from "lit";
import type { QuickEngine } from "../../../engine/methods";
import type { Verdict } from "../course/task";
import { type Drawing, label, usualWidth } from "../drawing";
import { sketch, spanOf, spoken } from "../sketch";

const [given, cell, upper, lower] = [3, 44, 74, 270];

/** The old piles above the new ones, which stand over their cells. The lines into the first wrong pile are lit. */
export async function drawNextPiles(engine: QuickEngine, verdict: Verdict | undefined): Promise<Drawing> {
  const [layout, { states, moves, layers }] = await Promise.all([
    engine.board({ surface: "disk", width: 1, height: 1 }),
    engine.piles({ width: 1, height: given }),
  ]);
  const counts = layers.at(-1)?.counts ?? [];
  const side = cell * spanOf(layout).width;
  const wrong = verdict?.reason === "wrong-number" ? verdict.faults[0] : undefined;
  const into = (pile: number | undefined): typeof moves => moves.filter(([, to]) => to === pile);
  const middle = (pile: number): number => (usualWidth * (pile + 0.5)) / states.length;
  const lines = (chosen: typeof moves): string =>
    chosen.map(([from, to]) => `M${middle(from)} ${upper + side + 4}L${middle(to)} ${lower - 4}`).join("");
  const piles = states.map((state, pile) => {
    const look = into(wrong).some(([from]) => from === pile) ? "chosen" : "strong";
    return [
      label(middle(pile), upper - 12, counts[pile] ?? "", look, "middle", 30),
      [upper, lower].map((top) => sketch({ layout, ...state }, middle(pile) - side / 2, top, cell)),
    ];
  });
  const names = states.map((state) => spoken({ layout, ...state }));
  const told = names.map((name, pile) => {
    const targets = moves.filter(([from]) => from === pile).map(([, to]) => names[to]);
    return `The ${name} pile has ${counts[pile]}, and pours into: ${targets.join(", ")}.`;
  });
  return {
    width: usualWidth,
    height: lower + side,
    art: svg`${label(usualWidth / 2, 20, `After ${given} rows`, "soft", "middle", 22)}
      <path class="pour few ${wrong === undefined ? "" : "faint"}" d=${lines(moves)} /><path class="pour few lit" d=${lines(into(wrong))} />${piles}`,
    description: told.join(" "),
  };
}
