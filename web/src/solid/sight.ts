// From where a point of the 3D board can be seen. The eye is on the z axis, and the board turns in front of it.
import { Euler, MathUtils, Matrix4, Quaternion, Vector3 } from "three";

/** The eye's distance from the board's centre. The board's radius is 1. */
export const distance = 4.6;

export interface Shape {
  places: Float32Array;
  triangles: readonly number[];
}

export interface Target {
  vertex: number;
  normal: Vector3;
  /** Vertices round it, which should show as well. */
  around: readonly number[];
}

/** The cosines of the most glancing view that still shows a stone, and of one too good to turn away from. */
const [leastFacing, goodFacing] = [0.5, 0.7];
/** Wood less than this far in front of a vertex is the wood that the vertex lies in. */
const skin = 0.01;

/** Every 20°: round the upright axis, then tipped by up to 80°. So the board never ends upside down. */
const turns = Array.from({ length: 18 * 9 }, (_, i) => {
  const [tip, round] = [20 * Math.floor(i / 18) - 80, 20 * (i % 18)];
  return new Quaternion().setFromEuler(new Euler(MathUtils.degToRad(tip), MathUtils.degToRad(round), 0));
});

/** The turned vertices in perspective: x and y in the plane through the centre, and z as it was. */
export function project(places: Float32Array, turn: Quaternion): Float32Array {
  const [seen, at, matrix] = [
    new Float32Array(places.length),
    new Vector3(),
    new Matrix4().makeRotationFromQuaternion(turn),
  ];
  for (let i = 0; i < places.length; i += 3) {
    at.fromArray(places, i).applyMatrix4(matrix);
    const scale = distance / (distance - at.z);
    at.set(at.x * scale, at.y * scale, at.z).toArray(seen, i);
  }
  return seen;
}

function isHidden(seen: Float32Array, triangles: readonly number[], vertex: number): boolean {
  const [at, a, b, c] = [new Vector3().fromArray(seen, 3 * vertex), new Vector3(), new Vector3(), new Vector3()];
  const area = (from: Vector3, to: Vector3): number => from.x * to.y - from.y * to.x;
  for (let i = 0; i < triangles.length; i += 3) {
    a.fromArray(seen, 3 * (triangles[i] ?? 0)).sub(at);
    b.fromArray(seen, 3 * (triangles[i + 1] ?? 0)).sub(at);
    c.fromArray(seen, 3 * (triangles[i + 2] ?? 0)).sub(at);
    // Barycentric weights, which share a sign if the line of sight goes through the triangle.
    const u = area(b, c);
    const v = area(c, a);
    const w = area(a, b);
    if (u * v >= 0 && v * w >= 0 && w * u >= 0 && (u * a.z + v * b.z + w * c.z) / (u + v + w) > skin) return true;
  }
  return false;
}

/** The cosine of the angle at which the eye meets the target, from either side. */
function facing({ places }: Shape, { vertex, normal }: Target, turn: Quaternion): number {
  const eye = new Vector3(0, 0, distance).applyQuaternion(turn.clone().invert());
  return Math.abs(
    eye
      .sub(new Vector3().fromArray(places, 3 * vertex))
      .normalize()
      .dot(normal),
  );
}

/**
 * A turn that shows the target: `from` itself if that does it well, or else one that is near it and meets the target squarely.
 * There is none for a point that wood hides from every side, as inside the Klein bottle.
 */
export function turnToShow(shape: Shape, target: Target, from: Quaternion): Quaternion | undefined {
  const cost = (turn: Quaternion): number =>
    turn === from && facing(shape, target, turn) >= goodFacing
      ? 0
      : from.angleTo(turn) + 6 * (1 - facing(shape, target, turn));
  const candidates = [from, ...turns]
    .filter((turn) => facing(shape, target, turn) >= leastFacing)
    .sort((a, b) => cost(a) - cost(b));
  let glimpse: Quaternion | undefined;
  for (const turn of candidates) {
    const seen = project(shape.places, turn);
    const hidden = (vertex: number): boolean => isHidden(seen, shape.triangles, vertex);
    if (hidden(target.vertex)) continue;
    if (!target.around.some(hidden)) return turn;
    glimpse ??= turn;
  }
  return glimpse;
}
