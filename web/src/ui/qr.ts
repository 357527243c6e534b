// Loaded when the first QR code is drawn. This module knows no DOM.
import { encode } from "uqr";

/** The most bytes that any QR code holds. */
const capacity = 2953;
/** The blank margin that scanners need, in modules. */
const quietZone = 4;

/** A text's QR code as rows of modules, true for dark, or nothing if the text is too long for one. */
export function qrModules(text: string): boolean[][] | undefined {
  if (new TextEncoder().encode(text).length > capacity) return undefined;
  return encode(text, { ecc: "L", boostEcc: true, border: quietZone }).data;
}
