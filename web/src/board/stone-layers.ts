// The layers that show a position.
import type { JudgedGroup, JudgeReply, Spot } from "../engine/index";
import { crossColor, libertyColor, stoneRadius, stoneSprite } from "./materials";
import type { Layer } from "./painter";
import { stoneAt } from "./stones";

const lit = "#00788c";

export const groupAt = ({ groups }: JudgeReply, point: number): JudgedGroup | undefined =>
  groups.find(({ stones }) => stones.includes(point));

export const groupsWithoutLiberty = ({ groups }: JudgeReply): JudgedGroup[] =>
  groups.filter(({ liberties }) => liberties.length === 0);

export const stonesWithoutLiberty = (position: JudgeReply): number[] =>
  groupsWithoutLiberty(position).flatMap(({ stones }) => stones);

export const stoneLayer: Layer = (brush) => {
  const { layout, position, camera, density } = brush.scene;
  const cell = camera.cell * density;
  const sprites = { X: stoneSprite("X", cell), O: stoneSprite("O", cell) };
  const size = sprites.X.width / cell;
  const dead = new Set(position.dead);
  const stamp = ({ x, y }: Spot, point: number): void =>
    brush.pen.drawImage(
      sprites[stoneAt(position.stones, point) === "X" ? "X" : "O"],
      x - size / 2,
      y - size / 2,
      size,
      size,
    );
  const stones = [...layout.points.keys()].filter((point) => stoneAt(position.stones, point) !== ".");
  brush.each(
    stones.filter((point) => !dead.has(point)),
    stamp,
  );
  brush.pen.globalAlpha = 0.4;
  brush.each(dead, stamp);
};

/** From this side up, a small cross is lost among the stones when seen from across a room. */
const crowdedSide = 13;

/** Crosses out the stones of every group that has no liberty. */
export const noLibertyLayer: Layer = (brush) => crossLayer(stonesWithoutLiberty(brush.scene.position))(brush);

/** On a large board it rings the stones too. */
export const crossLayer =
  (stones: readonly number[]): Layer =>
  (brush) => {
    const { pen, pixel, scene } = brush;
    const crowded = Math.max(scene.layout.width, scene.layout.height) >= crowdedSide;
    const arm = Math.max(crowded ? 0.27 : 0.18, 1.6 * pixel);
    pen.lineCap = "round";
    brush.each(stones, ({ x, y }, point) => {
      if (crowded) brush.ring({ x, y }, stoneRadius + 0.04, crossColor("O"), 0.16);
      pen.beginPath();
      for (const slope of [arm, -arm]) {
        pen.moveTo(x - arm, y - slope);
        pen.lineTo(x + arm, y + slope);
      }
      brush.stroke(crossColor(stoneAt(scene.position.stones, point)), Math.max(crowded ? 0.16 : 0.085, 1.2 * pixel));
    });
  };

/** Lights the liberties of a group that is on show. */
export const libertyLayer =
  (liberties: readonly number[]): Layer =>
  (brush) =>
    brush.each(liberties, (at) => {
      brush.disc(at, 0.33, "rgb(255 255 255 / 0.4)");
      brush.disc(at, 0.2 + 1.5 * brush.pixel, "#fff");
      brush.disc(at, 0.2, libertyColor);
    });

/** Lights an empty point's neighbours, or a stone's group and liberties. */
export const pointedLayer: Layer = (brush) => {
  const { layout, position, pointed } = brush.scene;
  if (pointed === undefined) return;
  const width = Math.max(0.06, 1.5 * brush.pixel);
  const group = groupAt(position, pointed);
  brush.each(group?.stones ?? [pointed], (at) => {
    brush.ring(at, stoneRadius - 0.03, "#fff", width + 2 * brush.pixel);
    brush.ring(at, stoneRadius - 0.03, lit, width);
  });
  brush.each(group?.liberties ?? layout.points[pointed]?.neighbours ?? [], (at) => {
    brush.disc(at, 0.17 + 1.5 * brush.pixel, "#fff");
    brush.disc(at, 0.17, lit);
  });
};

/** Frames the keyboard's cursor. */
export const cursorLayer =
  (point: number): Layer =>
  (brush) => {
    brush.pen.beginPath();
    for (const place of brush.places) {
      if (place.point === point && place.beyond <= 0.5)
        brush.pen.roundRect(place.at.x - 0.53, place.at.y - 0.53, 1.06, 1.06, 0.12);
    }
    brush.stroke("#fff", 4.5 * brush.pixel);
    brush.stroke("#111", 2 * brush.pixel);
  };
