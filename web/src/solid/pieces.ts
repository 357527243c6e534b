import {
  BackSide,
  BoxGeometry,
  CustomBlending,
  CylinderGeometry,
  GreaterDepth,
  Group,
  MathUtils,
  MeshBasicMaterial,
  MeshMatcapMaterial,
  OneFactor,
  type Raycaster,
  SphereGeometry,
  TorusGeometry,
  type Vector3,
} from "three";
import type { Marks } from "../board/marks";
import { crossColor } from "../board/materials";
import { stoneAt } from "../board/stones";
import type { JudgeReply } from "../engine/index";
import { Batch, type Copy } from "./batch";
import type { Model } from "./model";
import { matcapOf } from "./paint";
import type { Wood } from "./wood";

export interface Showing {
  position: JudgeReply | undefined;
  marks: Marks | undefined;
  pointed: number | undefined;
  /** Whether the wood is seen through. */
  glassy: boolean;
  /** Whether stones may have fewer faces. */
  coarse: boolean;
  stars: boolean;
}

const lit = "#00a0b8";
const loopColor = "#e8491d";
/** A stone's radius as a share of the room at its point (the engine's `rooms`), and its height on each side as a share of its radius. */
const stoneFill = 0.94;
const stoneHeight = 0.5;

/** What shows through the wood is drawn after the wood and before the stones, so that only wood counts as hiding it. */
const order = { hidden: 1, solid: 2 };

/**
 * Stones and marks. Each passes through the sheet, or stands on both sides of it, since a point of a one-sided
 * surface has no upper side.
 */
export class Pieces extends Group {
  private readonly batches;
  private points: Record<"X" | "O", number[]> = { X: [], O: [] };

  constructor() {
    super();
    const ball = new SphereGeometry(1, 24, 12).rotateX(Math.PI / 2);
    const pebble = new SphereGeometry(1, 10, 4).rotateX(Math.PI / 2);
    const bar = (angle: number): BoxGeometry => new BoxGeometry(2, 0.42, 2).rotateZ(angle);
    const bead = new SphereGeometry(1, 8, 4).rotateX(Math.PI / 2);
    const rod = new CylinderGeometry(1, 1, 1, 8, 1, true).rotateX(Math.PI / 2);
    const hoop = new TorusGeometry(1, 0.12, 6, 28);
    const blackMatcap = matcapOf(["#85868c", "#38383c", "#19191c", "#0b0b0d"], "#4a443c");
    const whiteMatcap = matcapOf(["#ffffff", "#fdfbf6", "#e6e1d6", "#b4ad9e"], "#968c78");
    const markMaterial = new MeshMatcapMaterial({ matcap: matcapOf(["#fff", "#fff", "#eee", "#bbb"], "#aaaaaa") });
    // A dark outline makes a loop's tube stand out from the wood, whatever its colour.
    const outline = new MeshBasicMaterial({ color: "#33200a", side: BackSide });
    const faded = { transparent: true, opacity: 0.42 };
    const hidden = new MeshBasicMaterial({
      depthFunc: GreaterDepth,
      depthWrite: false,
      blending: CustomBlending,
      blendSrcAlpha: OneFactor,
      opacity: 0.5,
    });
    this.batches = {
      X: new Batch(ball, new MeshMatcapMaterial({ matcap: blackMatcap }), order.solid),
      O: new Batch(ball, new MeshMatcapMaterial({ matcap: whiteMatcap }), order.solid),
      deadX: new Batch(ball, new MeshMatcapMaterial({ matcap: blackMatcap, ...faded }), order.solid),
      deadO: new Batch(ball, new MeshMatcapMaterial({ matcap: whiteMatcap, ...faded }), order.solid),
      smallX: new Batch(pebble, new MeshMatcapMaterial({ matcap: blackMatcap }), order.solid),
      smallO: new Batch(pebble, new MeshMatcapMaterial({ matcap: whiteMatcap }), order.solid),
      halo: new Batch(new SphereGeometry(1, 20, 4).rotateX(Math.PI / 2), markMaterial, order.solid),
      risingBar: new Batch(bar(Math.PI / 4), markMaterial, order.solid),
      fallingBar: new Batch(bar(-Math.PI / 4), markMaterial, order.solid),
      dot: new Batch(ball, markMaterial, order.solid),
      ring: new Batch(hoop, markMaterial, order.solid),
      smallRing: new Batch(new TorusGeometry(1, 0.22, 4, 14), markMaterial, order.solid),
      square: new Batch(new BoxGeometry(2, 2, 2), markMaterial, order.solid),
      tube: new Batch(rod, markMaterial, order.solid),
      outline: new Batch(rod, outline, order.solid),
      joint: new Batch(bead, markMaterial, order.solid),
      hiddenTube: new Batch(rod, hidden, order.hidden),
      hiddenDot: new Batch(ball, hidden, order.hidden),
    };
    this.add(...Object.values(this.batches));
  }

  override dispose(): void {
    super.dispose();
    for (const batch of Object.values(this.batches)) batch.dispose();
  }

  /** The nearest stone that a ray meets. */
  stoneOn(ray: Raycaster): { point: number | undefined; distance: number } | undefined {
    return (["X", "O"] as const)
      .flatMap((stone) =>
        ray
          .intersectObjects([this.batches[stone], this.batches[`small${stone}`]])
          .map(({ instanceId = 0, distance }) => ({ point: this.points[stone][instanceId], distance })),
      )
      .sort((a, b) => a.distance - b.distance)[0];
  }

  arrange(model: Model, wood: Wood, rooms: Float32Array, { position, marks = {}, pointed, coarse }: Showing): void {
    const { points } = model.layout;
    // While another board loads, the position may not be this one's.
    const stones = position?.stones.length === points.length ? position.stones : "";
    const seat = (point: number): Copy & { point: number } => {
      const vertex = model.mesh.points[point] ?? 0;
      const radius = stoneFill * (rooms[point] ?? 0);
      return { point, at: wood.place(vertex), axis: wood.normal(vertex), radius, height: stoneHeight * radius };
    };
    /** A mark on the wood, or on both faces of a stone. */
    const mark = (point: number, color: string, size: number, thickness: number): Copy[] => {
      const { at, axis, radius, height } = seat(point);
      const lift = stoneAt(stones, point) === "." ? 0 : height * Math.sqrt(Math.max(0.1, 1 - size * size));
      const [vertex = 0, next = vertex] = model.mesh.arms[4 * point] ?? [];
      const look = {
        axis,
        up: wood.place(next).sub(wood.place(vertex)),
        color,
        radius: size * radius,
        height: thickness * radius,
      };
      return (lift ? [lift, -lift] : [0]).map((by) => ({ ...look, at: at.clone().addScaledVector(axis, by) }));
    };

    const dead = new Set(marks.dead);
    for (const stone of ["X", "O"] as const) {
      const placed = [...points.keys()].filter((point) => stoneAt(stones, point) === stone);
      this.points[stone] = placed.filter((point) => !dead.has(point));
      const seats = this.points[stone].map(seat);
      this.batches[stone].set(coarse ? [] : seats);
      this.batches[`small${stone}`].set(coarse ? seats : []);
      this.batches[`dead${stone}`].set(placed.filter((point) => dead.has(point)).map(seat));
    }
    wood.shade([...this.points.X, ...this.points.O].map(seat));
    wood.wash(marks.tints ?? []);

    const halo = (point: number, color: string): Copy => {
      const stone = seat(point);
      return { ...stone, color, radius: 2 * stone.radius, height: 0.6 * stone.height };
    };
    this.batches.halo.set(
      (marks.halos ?? []).flatMap(({ points, color }) => points.map((point) => halo(point, color))),
    );
    const bars = (marks.crossed ?? []).flatMap((point) => mark(point, crossColor(stoneAt(stones, point)), 0.6, 0.16));
    this.batches.risingBar.set(bars);
    this.batches.fallingBar.set(bars);

    const tinted = (shape: string, size: number, thickness: number): Copy[] =>
      (marks.tints ?? [])
        .filter((tint) => tint.shape === shape)
        .flatMap(({ points, color }) => points.flatMap((point) => mark(point, color, size, thickness)));
    const dots = tinted("dot", 0.38, 0.2);
    const rings: Copy[] = [];
    this.batches.smallRing.set(tinted("ring", 0.24, 0.3));
    for (const [point, { pole }] of points.entries()) {
      if ((pole || points.length === 1) && stoneAt(stones, point) === ".")
        dots.push(...mark(point, "#3a2a14", 0.25, 0.08));
    }
    if (marks.lastMove !== undefined) {
      rings.push(...mark(marks.lastMove, stoneAt(stones, marks.lastMove) === "X" ? "#fff" : "#222", 0.48, 0.5));
    }
    const shown = pointed !== undefined && pointed < points.length ? [pointed] : [];
    for (const point of shown) {
      const group = stones ? position?.groups.find((group) => group.stones.includes(point)) : undefined;
      rings.push(...(group?.stones ?? [point]).flatMap((stone) => mark(stone, lit, 0.95, 1.2)));
      dots.push(
        ...(group?.liberties ?? points[point]?.neighbours ?? []).flatMap((next) => mark(next, lit, 0.42, 0.25)),
      );
    }
    this.batches.hiddenDot.set(shown.map((point) => ({ ...seat(point), color: lit })));
    this.batches.dot.set(dots);
    this.batches.ring.set(rings);
    this.batches.square.set(tinted("square", 0.24, 0.07));
    this.trace(model, wood, rooms, stones ? (marks.loops ?? []) : []);
  }

  /** Lays a tube over the stones of each loop, and a faint one where the wood hides it. */
  private trace(model: Model, wood: Wood, rooms: Float32Array, loops: NonNullable<Marks["loops"]>): void {
    const [tubes, joints, hidden]: [Copy[], Copy[], Copy[]] = [[], [], []];
    for (const { hops, color = loopColor } of loops) {
      const room = hops.reduce((most, { from }) => Math.max(most, rooms[from] ?? 0), 0);
      const radius = Math.min(0.009, Math.max(0.003, 0.1 * room));
      const rods = (path: Vector3[]): Copy[] =>
        path.slice(1).map((to, i) => {
          const from = path[i] ?? to;
          const [at, axis] = [from.clone().lerp(to, 0.5), to.clone().sub(from).normalize()];
          return { at, axis, radius, height: from.distanceTo(to), color };
        });
      for (const { path, near, far } of hops.flatMap((hop) => model.armsOf(hop))) {
        const lift = (i: number): number =>
          stoneFill * stoneHeight * MathUtils.lerp(rooms[near] ?? 0, rooms[far] ?? 0, i / (path.length - 1) / 2);
        const raised = (side: number): Vector3[] =>
          path.map((vertex, i) => wood.place(vertex).addScaledVector(wood.normal(vertex), side * lift(i)));
        hidden.push(...rods(raised(0)));
        for (const side of [raised(1), raised(-1)]) {
          const lengths = rods(side);
          tubes.push(...lengths);
          for (const [i, rod] of lengths.entries()) {
            joints.push({ ...rod, at: side[i + 1] ?? rod.at, height: radius });
            if (i === 0) joints.push({ ...rod, at: side[0] ?? rod.at, height: radius });
          }
        }
      }
    }
    this.batches.tube.set(tubes);
    this.batches.outline.set(tubes.map((tube) => ({ ...tube, radius: 1.5 * tube.radius, height: 1.1 * tube.height })));
    this.batches.joint.set(joints);
    this.batches.hiddenTube.set(hidden);
  }
}
