import {
  type BufferGeometry,
  DoubleSide,
  Mesh,
  MeshBasicMaterial,
  Quaternion,
  Raycaster,
  SphereGeometry,
  TorusGeometry,
  Vector3,
} from "three";
import { expect, test } from "vitest";
import { distance, type Shape, type Target, turnToShow } from "./sight";

const shapeOf = (geometry: BufferGeometry): Shape => ({
  places: geometry.getAttribute("position").array as Float32Array,
  triangles: [...(geometry.index?.array ?? [])],
});

const targetOf = (geometry: BufferGeometry, vertex: number): Target => ({
  vertex,
  normal: new Vector3().fromBufferAttribute(geometry.getAttribute("normal"), vertex),
  around: [],
});

test("every point of a ring comes into sight, as a ray confirms", () => {
  const ring = new TorusGeometry(0.66, 0.33, 12, 16);
  const [shape, mesh] = [shapeOf(ring), new Mesh(ring, new MeshBasicMaterial({ side: DoubleSide }))];
  let turn = new Quaternion();
  for (let vertex = 0; vertex < shape.places.length / 3; vertex += 3) {
    const found = turnToShow(shape, targetOf(ring, vertex), turn);
    if (!found) throw new Error(`no turn shows vertex ${vertex}`);
    turn = found;
    const eye = new Vector3(0, 0, distance).applyQuaternion(turn.clone().invert());
    const sight = new Vector3().fromArray(shape.places, 3 * vertex).sub(eye);
    const ray = new Raycaster(eye, sight.clone().normalize(), 0, sight.length() - 0.02);
    expect(ray.intersectObject(mesh)).toEqual([]);
  }
});

test("a point that is in good sight needs no turn", () => {
  const [ball, from] = [new SphereGeometry(1, 16, 8), new Quaternion()];
  const shape = shapeOf(ball);
  const vertex = shape.places.findIndex((z, i) => i % 3 === 2 && z > 0.9 && z < 0.95);
  expect(turnToShow(shape, targetOf(ball, (vertex - 2) / 3), from)).toBe(from);
});

test("a point shut inside the wood has no turn", () => {
  const { places, triangles } = shapeOf(new SphereGeometry(1, 12, 8));
  const inside = { vertex: places.length / 3, normal: new Vector3(0, 0, 1), around: [] };
  const shape = { places: new Float32Array([...places, 0.1, 0.2, 0.3]), triangles };
  expect(turnToShow(shape, inside, new Quaternion())).toBeUndefined();
});
