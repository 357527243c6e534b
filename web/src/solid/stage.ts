// The entry to the part that needs three.js, which is loaded on demand.
import { Euler, Group, MathUtils, PerspectiveCamera, Quaternion, Raycaster, Scene, Vector2 } from "three";
import { clamp } from "../board/geometry";
import type { Frame, Model } from "./model";
import { Pieces, type Showing } from "./pieces";
import type { Pose } from "./pose";
import { drawOn, drawsInSoftware, holdRenderer } from "./renderer";
import { distance, project, turnToShow } from "./sight";
import { Wood } from "./wood";

/** The half height that the camera sees at the board's centre. The board's radius is 1. */
const halfHeight = 1.1;
/** In milliseconds: the wait before another try, while the browser gives no context. */
const retryAfter = 1000;
const zooms = { least: 0.7, most: 6 };
const glideMilliseconds = 650;
/** Stones are easy to read once their mean room × the zoom × the board's side reaches `room`. To get there, the board may overfill the canvas by `mostZoom`. */
const readable = { room: 0.7, mostZoom: 1.3 };
const unturned = new Quaternion();

/** `seen` are projected places. */
function fillingZoom(seen: Float32Array, aspect: number): number {
  let reach = 0;
  for (let i = 0; i < seen.length; i += 3)
    reach = Math.max(reach, Math.abs(seen[i] ?? 0) / aspect, Math.abs(seen[i + 1] ?? 0));
  return 1 / reach;
}

/** A canvas that shows one board. It draws only when something has changed, and at most once a frame. */
export class Stage {
  readonly canvas = document.createElement("canvas");
  readonly drawsInSoftware = drawsInSoftware;
  // This throws where there is no WebGL.
  private readonly releaseRenderer = holdRenderer();
  private readonly camera = new PerspectiveCamera(
    (360 / Math.PI) * Math.atan(halfHeight / distance),
    1,
    distance - 1.5,
    distance + 1.5,
  );
  private readonly pieces = new Pieces();
  private readonly turntable = new Group().add(this.pieces);
  private readonly scene = new Scene().add(this.turntable);
  private board: { model: Model; wood: Wood; frame?: Frame } | undefined;
  private pending: (() => void) | undefined;
  private request = 0;
  private gliding = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private size = { width: 0, height: 0, density: 1 };
  private zoomed = 1;
  /** The magnification at which the board, unturned, fills the canvas. */
  private filling = 1;

  constructor() {
    // A reset of the graphics card wipes a 2D canvas too.
    this.canvas.addEventListener("contextrestored", () => this.redraw());
    this.reset();
  }

  resize(width: number, height: number, density: number): void {
    const { size } = this;
    if (size.width === width && size.height === height && size.density === density) return;
    this.size = { width, height, density };
    this.camera.aspect = width / height;
    this.redraw();
  }

  show(model: Model, frame: Frame, showing: Showing): void {
    if (model.layout.surface !== this.board?.model.layout.surface) this.reset();
    if (model !== this.board?.model) {
      this.board?.wood.mesh.removeFromParent();
      this.board?.wood.dispose();
      this.board = { model, wood: new Wood(model) };
      this.turntable.add(this.board.wood.mesh);
    }
    const board = this.board;
    board.wood.seeThrough(showing.glassy);
    board.wood.showStars(showing.stars);
    this.pending = () => {
      if (frame !== board.frame) {
        board.wood.reshape(frame.places);
        this.filling = fillingZoom(project(frame.places, unturned), this.camera.aspect);
      }
      board.frame = frame;
      this.pieces.arrange(model, board.wood, frame.rooms, showing);
    };
    this.redraw();
  }

  /** Turns the near side right and down, by angles in radians. */
  turn(right: number, down: number): void {
    this.stopGliding();
    const by = new Euler(down / this.zoomed, right / this.zoomed, 0);
    this.turntable.quaternion.premultiply(new Quaternion().setFromEuler(by)).normalize();
    this.redraw();
  }

  /** Moves the board by shares of the canvas's height, no further than is needed to see what the zoom has hidden. */
  slide(right: number, down: number): void {
    this.stopGliding();
    const { position } = this.turntable;
    const [scale, most] = [(2 * halfHeight) / this.camera.zoom, Math.max(0, 1 - 1 / this.zoomed)];
    position.set(clamp(position.x + right * scale, -most, most), clamp(position.y - down * scale, -most, most), 0);
    this.redraw();
  }

  zoom(factor: number): void {
    this.zoomed = clamp(this.zoomed * factor, zooms.least, zooms.most);
    this.slide(0, 0);
  }

  reset(): void {
    this.camera.position.z = distance;
    this.zoomed = 1;
    this.turntable.quaternion.identity();
    this.slide(0, 0);
  }

  get pose(): Pose {
    const { rotation, position } = this.turntable;
    return { angles: [rotation.x, rotation.y, rotation.z], zoom: this.zoomed, offset: [position.x, position.y] };
  }

  set pose({ angles, zoom, offset }: Pose) {
    this.turntable.rotation.set(...angles);
    this.turntable.position.set(...offset, 0);
    this.zoom(zoom / this.zoomed);
  }

  /** A pose that shows a point, and closes in on it if the stones are small. There is none if no change would help. */
  poseShowing(point: number): Pose | undefined {
    this.settle();
    const { model, wood, frame } = this.board ?? {};
    const vertex = model?.mesh.points[point];
    if (!model || !wood || !frame || vertex === undefined) return undefined;
    const { quaternion } = this.turntable;
    const around = model.mesh.arms.slice(4 * point, 4 * point + 4).flatMap((arm) => arm.slice(-1));
    const shape = { places: frame.places, triangles: model.mesh.triangles };
    const turn = turnToShow(shape, { vertex, normal: wood.normal(vertex), around }, quaternion);
    if (!turn) return undefined;
    const onCanvas = this.turntable.localToWorld(wood.place(vertex)).project(this.camera);
    if (turn === quaternion && this.zoomed !== 1 && Math.max(Math.abs(onCanvas.x), Math.abs(onCanvas.y)) < 0.8)
      return undefined;

    const filling = fillingZoom(project(frame.places, turn), this.camera.aspect);
    const room = frame.rooms.reduce((sum, one) => sum + one) / frame.rooms.length;
    const side = Math.max(model.layout.width, model.layout.height);
    const closer = clamp(readable.room / (room * side * filling), 1, readable.mostZoom);
    // The point keeps the place that it would have if the whole board showed.
    const offset = wood
      .place(vertex)
      .applyQuaternion(turn)
      .multiplyScalar(1 / closer - 1);
    const { x, y, z } = new Euler().setFromQuaternion(turn);
    return { angles: [x, y, z], zoom: (filling * closer) / this.usualZoom(turn), offset: [offset.x, offset.y] };
  }

  /** Moves smoothly to a pose, unless it is given another or moved on the way. */
  glideTo(goal: Pose): void {
    this.stopGliding();
    const [start, began] = [this.pose, performance.now()];
    const [from, to] = [this.turntable.quaternion.clone(), new Quaternion().setFromEuler(new Euler(...goal.angles))];
    const step = (): void => {
      const done = MathUtils.smoothstep(performance.now() - began, 0, glideMilliseconds);
      const mix = (a: number, b: number): number => MathUtils.lerp(a, b, done);
      const { x, y, z } = new Euler().setFromQuaternion(from.clone().slerp(to, done));
      const offset: Pose["offset"] = [mix(start.offset[0], goal.offset[0]), mix(start.offset[1], goal.offset[1])];
      this.pose = { angles: [x, y, z], zoom: mix(start.zoom, goal.zoom), offset };
      if (done < 1) this.gliding = requestAnimationFrame(step);
    };
    step();
  }

  private stopGliding(): void {
    cancelAnimationFrame(this.gliding);
  }

  /** The point under a place in the viewport. */
  pointAt(clientX: number, clientY: number): number | undefined {
    if (!this.board) return undefined;
    this.settle();
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const ray = new Raycaster();
    ray.setFromCamera(new Vector2((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height), this.camera);
    const [wood] = ray.intersectObject(this.board.wood.mesh);
    const stone = this.pieces.stoneOn(ray);
    if (stone && (this.board.wood.mesh.material.transparent || stone.distance < (wood?.distance ?? Infinity)))
      return stone.point;
    return wood?.uv && this.board.model.pointAt(wood.uv.x, wood.uv.y);
  }

  picture(): Promise<Blob | null> {
    if (!this.draw()) return Promise.resolve(null);
    return new Promise((resolve) => this.canvas.toBlob(resolve, "image/png"));
  }

  /** Frees what it holds in the context, which other boards may go on using. */
  dispose(): void {
    cancelAnimationFrame(this.request);
    this.stopGliding();
    clearTimeout(this.retry);
    this.board?.wood.dispose();
    this.pieces.dispose();
    this.releaseRenderer();
  }

  private redraw(): void {
    this.request ||= requestAnimationFrame(() => {
      this.request = 0;
      this.draw();
    });
  }

  /** The camera moves back from a turned board, so that no part of it swings out of view. */
  private usualZoom(turn: Quaternion): number {
    const turned = MathUtils.smoothstep(turn.angleTo(unturned), 0, 1.2);
    return MathUtils.lerp(this.filling, Math.min(this.filling, 1.04), turned);
  }

  private settle(): void {
    this.pending?.();
    this.pending = undefined;
    this.camera.zoom = this.zoomed * this.usualZoom(this.turntable.quaternion);
    this.camera.updateProjectionMatrix();
    this.camera.updateMatrixWorld();
    this.scene.updateMatrixWorld();
  }

  private draw(): boolean {
    const { width, height, density } = this.size;
    if (width === 0) return false;
    this.settle();
    this.board?.wood.view(density, distance);
    const drawn = drawOn(
      this.canvas,
      Math.floor(width * density),
      Math.floor(height * density),
      this.scene,
      this.camera,
    );
    clearTimeout(this.retry);
    if (!drawn) this.retry = setTimeout(() => this.redraw(), retryAfter);
    return drawn;
  }
}
