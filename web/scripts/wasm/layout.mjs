// Puts a function's segments in an order that needs fewer labels and switches.
// Every segment ends by jumping or returning, so any order gives the same results.

import { JUMP } from "./segments.mjs";

const jumpsOf = ({ code }) => code.filter(({ code }) => code === JUMP);

/** Where a segment leads, if all that it does is jump. */
function destination(segment) {
  for (const seen = new Set(); segment?.code[0].code === JUMP && !seen.has(segment); segment = segment.code[0].extra) {
    seen.add(segment);
  }
  return segment;
}

/** For each segment that can be reached, the segments that jump to it, once for each jump. */
function findSources(entries) {
  const sources = new Map(entries.filter(Boolean).map((segment) => [segment, []]));
  for (const from of sources.keys()) {
    for (const jump of jumpsOf(from)) {
      jump.extra = destination(jump.extra);
      if (!sources.has(jump.extra)) sources.set(jump.extra, []);
      sources.get(jump.extra).push(from);
    }
  }
  return sources;
}

/** Moves a segment that is only reached by one jump, and ends the function or panics, to the place of that jump. */
function inlineExits(segments, sources, entered) {
  const inlined = new Set();
  for (const segment of segments.toReversed()) {
    const [source, ...others] = sources.get(segment);
    if (entered.has(segment) || others.length > 0 || jumpsOf(segment).length > 0) continue;
    const jump = source.code.findIndex(({ extra }) => extra === segment);
    source.code = source.code.slice(0, jump).concat(segment.code, source.code.slice(jump + 1));
    source.calls.push(...segment.calls);
    inlined.add(segment);
  }
  return segments.filter((segment) => !inlined.has(segment));
}

/** Go puts a loop's step before its test, and enters by jumping over it. With the step last, the loop has one entry. */
function rotateLoops(segments, sources) {
  const place = new Map(segments.map((segment, i) => [segment, i]));
  const places = (segment) => sources.get(segment).map((source) => place.get(source));
  for (let head = 1; head < segments.length; head++) {
    const isEntered = (segment) => places(segment).some((from) => from < head);
    if (isEntered(segments[head])) continue;
    const test = segments.findIndex((segment, i) => i > head && isEntered(segment));
    const last = Math.max(...segments.slice(head, test).flatMap(places));
    if (test < 0 || last < test) continue;
    const step = segments.splice(head, test - head);
    segments.splice(last + 1 - step.length, 0, ...step);
    for (let i = head; i <= last; i++) place.set(segments[i], i);
  }
}

/** Takes and returns what readSegments does. The segment at which the function starts stays first. */
export function layOut({ segments: all, entries: before }) {
  const entries = before.map((segment) => (segment === all[0] ? segment : destination(segment)));
  for (const { calls } of all) for (const call of calls) call.resumes &&= entries[call.pc];
  const sources = findSources(entries);
  const segments = inlineExits(
    all.filter((segment) => sources.has(segment)),
    sources,
    new Set(entries),
  );
  rotateLoops(segments, sources);
  return { segments, entries };
}
