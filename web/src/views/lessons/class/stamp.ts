import { devices, type HandIn, writeCode } from "./code";
import type { Kept } from "./kept";

/** This browser's number and the revision of its answers. `kept` holds those, and a digest of the answers last seen. */
export function stamp(kept: Kept, answers: HandIn["answers"]): Pick<HandIn, "device" | "revision"> {
  const digest = writeCode({ name: "", device: 0, revision: 0, answers }).slice(-4);
  const [, number, count = 0, last] = /^(\d{1,4}) (\d{1,9}) (\w+)$/.exec(kept.text) ?? [];
  const device = Number(number ?? Math.floor(Math.random() * devices)) % devices;
  const revision = Number(count) + (last === digest ? 0 : 1);
  if (last !== digest) kept.text = `${device} ${revision} ${digest}`;
  return { device, revision };
}
