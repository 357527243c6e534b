// What both boards draw on top of the stones, and what a screen reader says in its place.

import type { Marks } from "../../board/marks";
import type { Color, PlayGroup, PlayRegion, PlayReply } from "../../engine/index";

export const loopColor = ({ wraps }: PlayGroup): string => (wraps ? "#ffb224" : "#6fd6f5");

export const markColors: Record<Color, string> = { black: "#1b1b1d", white: "#ffffff" };

/** What a region is to the colour that scores it. The board is cut apart round an eye and round the outside. */
export const regionKinds = ["eye", "outside", "open"] as const;
export type RegionKind = (typeof regionKinds)[number];

const kindOf = ({ eye, enclosed }: PlayRegion): RegionKind => (eye ? "eye" : enclosed ? "outside" : "open");

const eyeWashes: Record<Color, string> = { black: "rgba(38, 44, 66, 0.34)", white: "rgba(255, 255, 255, 0.5)" };

/** An eye differs from the outside in shape and lightness, as well as in hue. */
export function regionLook(color: Color, kind: RegionKind): { wash: string | undefined; shape: "square" | "ring" } {
  const wash = { eye: eyeWashes[color], outside: "rgba(150, 215, 240, 0.36)", open: undefined }[kind];
  return { wash, shape: kind === "eye" ? "square" : "ring" };
}

/** The living groups that wrap, separate or cover an edge, those that wrap first. */
export function notableGroups({ groups, dead }: PlayReply): PlayGroup[] {
  const gone = new Set(dead);
  const notable = groups.filter(
    ({ wraps, separates, coversEdge, stones }) =>
      (wraps || separates || coversEdge) && !stones.some((p) => gone.has(p)),
  );
  return notable.sort((a, b) => Number(b.wraps) - Number(a.wraps));
}

export const pointsOf = (regions: PlayRegion[]): number[] => regions.flatMap(({ points }) => points);

export const regionsOf = ({ regions }: PlayReply, owner: Color | undefined, kind: RegionKind): PlayRegion[] =>
  regions.filter((region) => region.owner === owner && kindOf(region) === kind);

export const colors: readonly Color[] = ["black", "white"];

/** The scored points to mark, by colour and kind. */
function scored(reply: PlayReply): { color: Color; kind: RegionKind; points: number[] }[] {
  // The first stone of a game scores every point. Marking them all for one move would look like a flash.
  if (reply.moves === 1 && reply.steps - reply.undone === 1) return [];
  return colors.flatMap((color) =>
    regionKinds.map((kind) => ({ color, kind, points: pointsOf(regionsOf(reply, color, kind)) })),
  );
}

export function marksOf(reply: PlayReply, territory: boolean): Marks {
  const { dead } = reply;
  const lastMove = reply.lastMove ?? undefined;
  if (!territory) return { dead, lastMove };
  const tints = scored(reply).flatMap(({ color, kind, points }) => {
    const { wash, shape } = regionLook(color, kind);
    const mark = { points, color: markColors[color], shape };
    return wash ? [{ points, color: wash, shape: "wash" } as const, mark] : [mark];
  });
  const loops = notableGroups(reply).map((group) => ({ hops: group.loop, color: loopColor(group) }));
  return { dead, lastMove, loops, tints };
}

export function notesOf(reply: PlayReply, territory: boolean, more: [number, string][] = []): Map<number, string> {
  const notes = new Map<number, string>();
  const note = (points: number[], words: string): void => {
    for (const point of points) notes.set(point, notes.has(point) ? `${notes.get(point)}, ${words}` : words);
  };
  if (reply.lastMove != null) note([reply.lastMove], "last move");
  note(reply.dead, "marked dead");
  for (const [point, words] of more) note([point], words);
  if (!territory) return notes;
  for (const { loop } of notableGroups(reply)) note([...new Set(loop.map(({ from }) => from))], "on a loop");
  for (const { color, kind, points } of scored(reply)) {
    const words = { eye: "in an eye, enclosed", outside: "on the outside, scored", open: "scored" }[kind];
    note(points, `${words} by ${color}`);
  }
  return notes;
}
