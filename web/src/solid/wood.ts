import {
  BufferAttribute,
  BufferGeometry,
  DataTexture,
  DoubleSide,
  FloatType,
  Mesh,
  RGBAFormat,
  ShaderMaterial,
  Sphere,
  Vector3,
} from "three";
import type { Marks } from "../board/marks";
import { ink, seamColors } from "../board/materials";
import type { BoardReply, Border } from "../engine/index";
import type { Model } from "./model";
import { rgba } from "./paint";
import { fragmentShader, vertexShader } from "./wood-shader";

const mostBorders = 8;
const mostStars = 9;
const far = 1000;

function borderLook({ gluing, pair, side }: Border): number[] {
  const [red, green, blue] = rgba(gluing === "edge" ? ink : (seamColors[pair % seamColors.length] ?? ink));
  const arrowheads = gluing === "edge" ? 0 : 1 + (pair % 2);
  return [red, green, blue, (1 + arrowheads) * (side === "left" || side === "right" ? -1 : 1)];
}

function layoutUniforms({ borders, gaps, stars, width, height }: BoardReply): ShaderMaterial["uniforms"] {
  const poles = borders.some(({ gluing }) => gluing === "pole");
  // Beside a pole, the seam runs on to it.
  const drawn = borders
    .filter(({ gluing }) => gluing !== "pole")
    .map((border) =>
      poles ? { ...border, from: { ...border.from, y: -1 }, to: { ...border.to, y: height } } : border,
    );
  const padded = (values: number[], length = 4 * mostBorders): number[] =>
    Array.from({ length }, (_, i) => values[i] ?? 0);
  const stop = (side: Border["side"], at: number, open: number): number =>
    borders.some((border) => border.side === side && border.gluing === "edge") ? at : open;
  return {
    borders: { value: padded(drawn.flatMap(({ from, to }) => [from.x, from.y, to.x, to.y])) },
    borderLooks: { value: padded(drawn.flatMap(borderLook)) },
    borderCount: { value: drawn.length },
    stars: {
      value: padded(
        stars.flatMap((point) => [point % width, Math.floor(point / width)]),
        2 * mostStars,
      ),
    },
    starCount: { value: 0 },
    gaps: { value: gaps.length > 0 ? gaps.flatMap(({ x, y }) => [x, y]) : [far, far, far, far] },
    ruled: {
      value: [
        stop("left", 0, -far),
        stop("top", 0, -far),
        stop("right", width - 1, far),
        stop("bottom", height - 1, far),
      ],
    },
    rows: { value: height },
  };
}

/** The sheet itself, with its lines, seams and washes, and the shadows of the stones. */
export class Wood {
  readonly mesh: Mesh<BufferGeometry, ShaderMaterial>;
  private readonly columns: number;
  private readonly washes: DataTexture;
  private readonly stones: DataTexture;
  private readonly places: BufferAttribute;

  constructor(private readonly model: Model) {
    const { layout, mesh, charts } = model;
    this.columns = Math.ceil(layout.max.x) + 3;
    const rows = layout.height + 2;
    const cells = (): DataTexture =>
      new DataTexture(new Float32Array(4 * this.columns * rows), this.columns, rows, RGBAFormat, FloatType);
    this.washes = cells();
    this.stones = cells();
    this.places = new BufferAttribute(new Float32Array(1.5 * charts.length), 3);

    const geometry = new BufferGeometry().setIndex(mesh.triangles);
    geometry.setAttribute("uv", new BufferAttribute(charts, 2)).setAttribute("position", this.places);
    geometry.boundingSphere = new Sphere(new Vector3(), 1.01);
    const uniforms = {
      ...layoutUniforms(layout),
      washes: { value: this.washes },
      stones: { value: this.stones },
      density: { value: 1 },
      middle: { value: 0 },
      opacity: { value: 1 },
    };
    this.mesh = new Mesh(
      geometry,
      new ShaderMaterial({ vertexShader, fragmentShader, uniforms, side: DoubleSide, forceSinglePass: true }),
    );
  }

  reshape(places: Float32Array): void {
    this.places.copyArray(places).needsUpdate = true;
    this.mesh.geometry.computeVertexNormals();
  }

  place(vertex: number): Vector3 {
    return new Vector3().fromBufferAttribute(this.places, vertex);
  }

  normal(vertex: number): Vector3 {
    return new Vector3().fromBufferAttribute(this.mesh.geometry.getAttribute("normal"), vertex);
  }

  wash(tints: NonNullable<Marks["tints"]>): void {
    const washes = tints.filter(({ shape = "wash" }) => shape === "wash");
    this.fill(
      this.washes,
      washes.flatMap(({ points, color }) => points.map((point) => [point, rgba(color)] as const)),
    );
  }

  shade(stones: readonly { point: number; at: Vector3; radius: number }[]): void {
    this.fill(
      this.stones,
      stones.map(({ point, at, radius }) => [point, [at.x, at.y, at.z, radius]]),
    );
  }

  showStars(shown: boolean): void {
    this.setUniform("starCount", shown ? this.model.layout.stars.length : 0);
  }

  seeThrough(glassy: boolean): void {
    const { material } = this.mesh;
    material.needsUpdate = material.transparent !== glassy;
    material.transparent = glassy;
    material.depthWrite = !glassy;
    this.setUniform("opacity", glassy ? 0.3 : 1);
  }

  view(density: number, middle: number): void {
    this.setUniform("density", density);
    this.setUniform("middle", middle);
  }

  dispose(): void {
    for (const part of [this.washes, this.stones, this.mesh.geometry, this.mesh.material]) part.dispose();
  }

  private setUniform(name: string, value: number): void {
    const uniform = this.mesh.material.uniforms[name];
    if (uniform) uniform.value = value;
  }

  private fill(texture: DataTexture, values: readonly (readonly [point: number, texel: number[]])[]): void {
    const data = (texture.image.data as Float32Array).fill(0);
    for (const [point, texel] of values) {
      for (const { x, y } of this.model.cellsOf(point)) data.set(texel, 4 * ((y + 1) * this.columns + x + 1));
    }
    texture.needsUpdate = true;
  }
}
