// Loaded when the first download is asked for.
import { saveFile } from "../ui/save-file";
import { csvFile, toCsv } from "./csv";
import type { ChartData } from "./data";
import { fileName } from "./file-name";
import { type StandaloneSvg, standaloneSvg } from "./standalone";

export type Format = "csv" | "svg" | "png";

/** A PNG's pixels for each of the SVG's, enough for a slide or for print. */
const pngScale = 2;

async function toPng({ svg, width, height }: StandaloneSvg): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), {
    width: width * pngScale,
    height: height * pngScale,
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("the browser could not draw the picture");
  return png;
}

export function contents(chart: ChartData, format: Format, context: ParentNode): Blob | Promise<Blob> {
  if (format === "csv") return csvFile(toCsv(chart));
  const picture = standaloneSvg(chart, context);
  return format === "svg" ? new Blob([picture.svg], { type: "image/svg+xml" }) : toPng(picture);
}

/** Saves the chart as a file. A picture takes the theme that `context` has. */
export async function download(chart: ChartData, format: Format, context: ParentNode): Promise<void> {
  saveFile(await contents(chart, format, context), `${fileName(chart.title)}.${format}`);
}
