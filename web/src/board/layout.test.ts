import { describe, expect, test } from "vitest";
import type { BoardReply, Spot } from "../engine/index";
import { coordinatesOf, withRoomForCoordinates } from "./coordinates";
import { boxRound, fitCamera, isVisible, panTo, withCopies } from "./geometry";
import { cursorAt, moveCursor, rowsOf } from "./grid";
import { placesOf, pointAt, smallestShift, unshifted } from "./sliding";
import { Stroke } from "./stroke";

/** A grid whose sides are glued as the engine would say. Its points are numbered row by row. */
function layoutOf(surface: "disk" | "cylinder" | "mobius" | "projective", width: number, height: number): BoardReply {
  const spots = Array.from({ length: width * height }, (_, i) => ({ x: i % width, y: Math.floor(i / width) }));
  const down = surface === "projective";
  const mirrors = (flipped: boolean): boolean[] => (flipped ? [false, true] : [false]);
  const tiles = mirrors(down).map((mirrorX) =>
    mirrors(down || surface === "mobius").map((mirrorY) => ({ mirrorX, mirrorY })),
  );
  return {
    surface,
    width,
    height,
    sheets: 1,
    points: spots.map((at) => ({ ...at, at, neighbours: [] })),
    min: unshifted,
    max: { x: width - 1, y: height - 1 },
    tiling: { across: surface !== "disk", down, tiles },
    lines: [],
    spokes: [],
    necks: [],
    gaps: [],
    borders: [],
    ghosts: [],
    stars: [],
  };
}

describe("the camera", () => {
  test("shows the whole of an ordinary board, whatever the pan", () => {
    const layout = layoutOf("disk", 19, 19);
    const camera = fitCamera(layout, 360, { x: 5, y: 5 });
    expect([camera.width, camera.height, camera.hidden]).toEqual([360, 360, unshifted]);
    expect(layout.points.every(({ at }) => isVisible(camera, at, 0))).toBe(true);
    expect(boxRound(layout, 1)).toEqual({ x: -1, y: -1, width: 20, height: 20 });
  });

  test("shows a long thin board in part, and can pan to its far end", () => {
    const layout = layoutOf("disk", 200, 2);
    const [start, last] = [fitCamera(layout, 360, unshifted), { x: 199, y: 1 }];
    const end = fitCamera(layout, 360, panTo(layout, start, last));
    expect([isVisible(start, last), isVisible(end, last, 0), isVisible(end, unshifted)]).toEqual([false, true, false]);
    expect(end.origin.x - start.origin.x).toBeCloseTo(start.hidden.x);
  });
});

describe("sliding", () => {
  const [disk, cylinder, mobius] = [layoutOf("disk", 3, 2), layoutOf("cylinder", 3, 2), layoutOf("mobius", 3, 2)];

  test("a shift repeats after one turn, or two across a flipped seam, and needs a seam", () => {
    const shifts = [disk, cylinder, mobius].map((layout) => smallestShift(layout, { x: 4, y: 1 }));
    expect(shifts).toEqual([unshifted, { x: 1, y: 0 }, { x: -2, y: 0 }]);
  });

  test("what leaves on one side comes in on the other, mirrored if the seam is flipped", () => {
    expect(rowsOf(cylinder, { x: 1, y: 0 })).toEqual([
      [2, 0, 1],
      [5, 3, 4],
    ]);
    expect(rowsOf(mobius, { x: 1, y: 0 })).toEqual([
      [5, 0, 1],
      [2, 3, 4],
    ]);
  });

  test("a click beyond a seam finds the point across it, and beyond an edge nothing", () => {
    expect([disk, cylinder, mobius].map((layout) => pointAt(layout, unshifted, { x: 3.2, y: 0.1 }))).toEqual([
      undefined,
      0,
      3,
    ]);
  });

  test("every whole shift shows each point once inside the frame", () => {
    for (let x = -7; x <= 7; x++) {
      const inside = placesOf(mobius, { x, y: 0 }).filter(({ beyond }) => beyond === 0);
      expect(inside.map(({ point }) => point).sort()).toEqual([0, 1, 2, 3, 4, 5]);
    }
  });
});

describe("lines beyond a seam", () => {
  const row = (layout: BoardReply, copies: number, y: number, shift = unshifted): (number | undefined)[] =>
    placesOf(withCopies(layout, copies), shift).flatMap(({ at, point }) => (at.y === y ? [point] : []));

  test("they go on as the tiling does, even further than the board is wide", () => {
    const mobius = layoutOf("mobius", 3, 2);
    expect([0, 1, 4].map((copies) => row(mobius, copies, 0).join(""))).toEqual(["012", "50123", "23450123450"]);
    expect(row(mobius, 2, 0, { x: 1, y: 0 }).join("")).toBe("3450123");
    expect(pointAt(withCopies(mobius, 4), unshifted, { x: 6.2, y: 1 })).toBe(3);
    expect(pointAt(withCopies(mobius, 0), unshifted, { x: 2.7, y: 1 })).toBeUndefined();
  });

  test("several lines fill the corners, which on the projective plane repeat the corner itself", () => {
    const plane = layoutOf("projective", 3, 3);
    expect([1, 2].map((copies) => row(plane, copies, -1).join(""))).toEqual(["876", "1087621"]);
  });

  test("only a side with a seam gets the room", () => {
    const spans = (["disk", "cylinder", "projective"] as const).map((surface) => {
      const [none, three] = [withCopies(layoutOf(surface, 5, 5), 0), withCopies(layoutOf(surface, 5, 5), 3)];
      return [three.max.x - none.max.x, none.min.y - three.min.y];
    });
    expect(spans.join(" ")).toBe("0,0 3,0 3,3");
  });
});

test("coordinates follow a slid board, and both ends of a row are numbered where they differ", () => {
  const sides = (surface: "cylinder" | "mobius"): string[] => {
    const all = coordinatesOf(withRoomForCoordinates(layoutOf(surface, 3, 2)), { x: 1, y: 0 });
    const where = [({ y }: Spot) => y < 0, ({ x }: Spot) => x < 0, ({ x }: Spot) => x > 2];
    return where.map((has) => all.flatMap(({ at, number }) => (has(at) ? [number] : [])).join(""));
  };
  expect(sides("cylinder")).toEqual(["312", "12", ""]);
  expect(sides("mobius")).toEqual(["312", "21", "12"]);
});

test("the keyboard's cursor steps over a gap, and stops at the edge", () => {
  const rows = [
    [0, undefined, 1],
    [2, 3, undefined],
  ];
  expect(moveCursor(rows, { row: 0, column: 0 }, "ArrowRight")).toEqual(cursorAt(rows, 1));
  expect(moveCursor(rows, { row: 1, column: 0 }, "End")).toEqual({ row: 1, column: 1 });
  expect(moveCursor(rows, { row: 0, column: 0 }, "ArrowUp")).toEqual({ row: 0, column: 0 });
  expect(moveCursor(rows, { row: 0, column: 0 }, "a")).toBeUndefined();
});

test("a fast diagonal stroke crosses cells that share sides", () => {
  const layout = layoutOf("disk", 3, 3);
  const stroke = new Stroke(unshifted, (spot: Spot) => pointAt(layout, unshifted, spot));
  expect([stroke.extend({ x: 0.2, y: 0.2 }), stroke.dragged]).toEqual([false, false]);
  expect(stroke.extend({ x: 2, y: 2 })).toBe(true);
  expect(stroke.points).toEqual([0, 1, 4, 5, 8]);
});
