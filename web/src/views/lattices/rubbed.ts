// The link parameter `rubbed`: points such as `2.0_3.4`, each a column and a row from 0, in the order of rubbing.
import type { Size } from "../../ui/format";

type Cell = { x: number; y: number };

const entries = (rubbed: string): string[] => (rubbed ? rubbed.split("_") : []);
const cellOf = (entry: string): [number, number] => entry.split(".").map(Number) as [number, number];

const isOn = ([x, y]: [number, number], { width, height }: Size): boolean => x < width && y < height;

/** Those that lie on a board. The others stay in the link, for when it grows again. */
export const rubbedOn = (rubbed: string, size: Size): [number, number][] =>
  entries(rubbed)
    .map(cellOf)
    .filter((cell) => isOn(cell, size));

/** Rubs a point out, or puts it back. */
export function toggled(rubbed: string, { x, y }: Cell): string {
  const others = entries(rubbed).filter((entry) => cellOf(entry).join() !== [x, y].join());
  return (others.length < entries(rubbed).length ? others : [...others, `${x}.${y}`]).join("_");
}

/** Puts back the point of a board that was rubbed out last. */
export function withoutLast(rubbed: string, size: Size): string {
  const [x, y] = rubbedOn(rubbed, size).at(-1) ?? [];
  return x === undefined || y === undefined ? rubbed : toggled(rubbed, { x, y });
}
