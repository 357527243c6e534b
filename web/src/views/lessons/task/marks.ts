// A verdict's facts, drawn on the board and told to a screen reader.
import { loopLayer, tintLayer } from "../../../board/mark-layers";
import type { Layer } from "../../../board/painter";
import { seamLayer } from "../../../board/seam-layer";
import { crossLayer, libertyLayer, stoneLayer } from "../../../board/stone-layers";
import { stoneAt } from "../../../board/stones";
import { gridLayer, woodLayer } from "../../../board/surface-layers";
import type { TaskReply } from "../../../engine/index";
import type { Verdict } from "../course/task";

const ringLayer =
  ({ faults, right }: Verdict): Layer =>
  (brush) =>
    brush.each(faults, (at, point) => {
      const radius = stoneAt(brush.scene.position.stones, point) === "." ? 0.14 : 0.38;
      brush.ring(at, radius, "#fff", 0.06 + 2 * brush.pixel);
      brush.ring(at, radius, right ? "#00788c" : "#c92f12", 0.06);
    });

const waitingLayer =
  ({ waiting }: Verdict): Layer =>
  (brush) =>
    brush.each(waiting, (at, point) =>
      brush.text(at, "?", 0.55, stoneAt(brush.scene.position.stones, point) === "X" ? "#fff" : "#19191b"),
    );

/** On a board that came with stones, it marks what the pupil changed: a pip on a new stone, an outline for one taken off. */
const changeLayer =
  (start: string, answer: string): Layer =>
  (brush) => {
    if (!/[XO]/.test(start)) return;
    const changed = [...answer].flatMap((stone, point) => (stone === start[point] ? [] : [point]));
    brush.each(changed, (at, point) => {
      if (answer[point] === ".") brush.ring(at, 0.44, "rgb(60 40 15 / 0.6)", 1.5 * brush.pixel);
      else brush.disc(at, 0.08, "#fff");
    });
  };

export function verdictLayers({ start }: TaskReply, answer: string, verdict: Verdict | undefined): Layer[] {
  const stones = [stoneLayer, seamLayer, changeLayer(start, answer)];
  if (!verdict) return [woodLayer, gridLayer, ...stones];
  return [
    woodLayer,
    gridLayer,
    tintLayer({ tints: [{ points: verdict.cutOff, color: "rgb(140 30 10 / 0.35)" }] }),
    ...stones,
    loopLayer({ loops: [{ hops: verdict.loop }] }),
    libertyLayer(verdict.liberties),
    crossLayer(verdict.smothered),
    waitingLayer(verdict),
    ringLayer(verdict),
  ];
}

/** In the words that the verdict uses for the marks. */
export function verdictNotes(verdict: Verdict | undefined): Map<number, string> {
  const notes = new Map<number, string>();
  if (!verdict) return notes;
  const { faults, smothered, waiting, liberties, cutOff, loop } = verdict;
  const traced = loop.map(({ from }) => from);
  const marks = { ringed: faults, "crossed out": smothered, waiting, dot: liberties, shaded: cutOff, traced };
  for (const [words, points] of Object.entries(marks))
    for (const point of points) notes.set(point, notes.has(point) ? `${notes.get(point)}, ${words}` : words);
  return notes;
}
