import type { Shape } from "./packing";

const empty = (points: number, symbols: string): Shape => ({ start: ".".repeat(points), symbols });
const given = (rows: string): Shape => ({ start: rows.replaceAll(" ", ""), symbols: ".XO" });
/** Numbers have no fixed length, so they go as text. */
const numbers: Shape = { start: ",", symbols: "," };

/**
 * A code knows a task by its place here, and writes its answer against this shape. Stored codes depend on both,
 * so add at the end and change nothing, even if the task changes. A task that is not here has its name spelt out.
 */
export const numberedTasks: readonly (Shape & { name: string })[] = Object.entries({
  "legal.crowd": empty(9, ".XO"),
  "legal.pick": { start: "0".repeat(12), symbols: "01" },
  "rows.label": empty(6, ".XO"),
  "rows.piles": numbers,
  "narrow.smother": empty(25, ".XO"),
  "narrow.torus": empty(16, ".XO"),
  "rare.spoil": given("O.XX... XOXXOX. .XXO.OX OOXOO.X ...XO.. .OOXOX. O.XOOXO"),
  "rare.mend": given("OOXO.OX OXXX.OO X.X.OOO XO.X.XX ..X.X.X ..XXXXO XO.X.XO"),
  "loops.fence": empty(36, ".X"),
  "loops.capture": given(".....O .....O ...... ...... ...... ......"),
  "liberties.best": empty(25, ".X"),
  "liberties.glued": empty(25, ".X"),
  "recurrence.matrix": numbers,
  "recurrence.mix": numbers,
  "recurrence.terms": numbers,
}).map(([name, shape]) => ({ name, ...shape }));
