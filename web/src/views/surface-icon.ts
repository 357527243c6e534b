import { html, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import type { SurfaceInfo } from "../engine/index";

type Gluing = SurfaceInfo["leftRight"];

/** One side of a square of half-width `r`, drawn as its top and then turned into place. */
function side(gluing: Gluing, r: number, degrees: number, forwards: boolean, heads: number): SVGTemplateResult {
  const transform = `rotate(${degrees})`;
  if (gluing === "edge")
    return svg`<path transform=${transform} d="M${-r} ${-r}H${r}" stroke-width="3" stroke-linecap="square" />`;
  if (gluing === "pole") {
    return svg`<g transform=${transform} stroke-width="1">
      <path d="M${-r} ${-r}L0 ${-r - 5}L${r} ${-r}ZM0 ${-r}v-5" /><circle cy=${-r - 5} r="1.9" fill="currentColor" />
    </g>`;
  }
  const size = r > 12 ? 3.2 : 2.5;
  const tips = heads === 1 ? [0] : [-0.75 * size, 0.75 * size];
  const arrows = tips.map((x) => `M${x - size / 2} ${-r - size}l${size} ${size}l${-size} ${size}`).join("");
  return svg`<g transform="${transform} scale(${forwards ? 1 : -1} 1)">
    <path d="M${-r} ${-r}H${r}" stroke-width="1" /><path d=${arrows} stroke-width="1.6" />
  </g>`;
}

function sheet({ leftRight, topBottom }: SurfaceInfo, r: number): SVGTemplateResult {
  return svg`
    <rect x=${-r} y=${-r} width=${2 * r} height=${2 * r} fill="currentColor" fill-opacity="0.13" stroke="none" />
    ${side(topBottom, r, 0, true, 2)}${side(topBottom, r, 180, topBottom === "flipped", 2)}
    ${side(leftRight, r, 270, false, 1)}${side(leftRight, r, 90, leftRight !== "flipped", 1)}`;
}

/** A surface's gluing diagram, in the current colour, drawn from the engine's description of it. */
export function surfaceIcon(surface: SurfaceInfo): TemplateResult {
  const half = (x: number): SVGTemplateResult =>
    svg`<g transform="translate(${x})">${sheet(surface, 10.5)}<circle r="2.6" fill="var(--paper)" stroke-width="1.2" /></g>`;
  const picture = surface.sheets > 1 ? svg`${half(-15.5)}${half(15.5)}` : sheet(surface, 14);
  return html`<svg viewBox="-30 -22 60 44" fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">${picture}</svg>`;
}
