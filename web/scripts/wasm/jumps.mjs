// Go sends every jump through its function's switch (see segments.mjs). That costs an indirect
// branch for each, and hides the loops from the browser's compiler. Here forward jumps become plain
// breaks, and backward ones real loops. The switch stays for resuming, and a loop that can be
// entered in the middle gets a small switch of its own.

import { instruction, op, opens, type } from "./instructions.mjs";
import { JUMP, LOAD_SP, PC } from "./segments.mjs";

/** For each segment that is jumped back to, the last segment of its loop. A loop is extended to hold any that starts in it. */
function findLoops(jumps) {
  const ends = new Map();
  for (const { from, to } of jumps) if (to <= from) ends.set(to, Math.max(from, ends.get(to) ?? 0));
  for (const head of [...ends.keys()].sort((a, b) => b - a)) {
    for (let i = head + 1; i <= ends.get(head); i++) ends.set(head, Math.max(ends.get(head), ends.get(i) ?? 0));
  }
  return ends;
}

class Writer {
  code = LOAD_SP.map((pair) => instruction(...pair));
  /**
   * The names of the open blocks and loops, the innermost last. A branch to "at N" goes forwards to segment N,
   * to "again N" repeats the loop that starts at N, and to "into N" enters that loop by its entry switch.
   */
  labels = [];

  constructor({ segments, entries }) {
    this.places = new Map(segments.map((segment, i) => [segment, i]));
    // A segment needs no jump to run on into the next.
    this.segments = segments.map(({ code }, i) =>
      code.at(-1).code === JUMP && code.at(-1).extra === segments[i + 1] ? code.slice(0, -1) : code,
    );
    const jumps = this.segments.flatMap((code, from) =>
      code.filter(({ code }) => code === JUMP).map(({ extra }) => ({ from, to: this.places.get(extra) })),
    );
    this.loopEnds = findLoops(jumps);
    this.resumesAt = entries.map((segment) => this.places.get(segment));
    // The earliest place from which each segment is reached, other than by falling into it. Resuming counts as -1.
    this.reachedFrom = segments.map(() => Infinity);
    for (const segment of this.resumesAt) if (segment !== undefined) this.reachedFrom[segment] = -1;
    for (const { from, to } of jumps) if (from < to) this.reachedFrom[to] = Math.min(this.reachedFrom[to], from);
    // A jump into the middle of a loop needs a counter for the loop's switch.
    this.segmentAt = [...this.resumesAt];
    for (const [head, last] of this.loopEnds) {
      for (let i = head + 1; i <= last; i++) {
        if (this.reachedFrom[i] < head && !this.segmentAt.includes(i)) this.segmentAt.push(i);
      }
    }
  }

  put(code, operand, extra) {
    this.code.push(instruction(code, operand, extra));
  }

  open(kind, label) {
    this.put(kind, type.none);
    this.labels.push(label);
  }

  close() {
    this.put(op.end);
    this.labels.pop();
  }

  depthOf(label) {
    return this.labels.length - 1 - this.labels.lastIndexOf(label);
  }

  setPc(pc) {
    this.put(op.i32Const, pc);
    this.put(op.localSet, PC);
  }

  /** Whether the loop that starts at this segment can be entered in the middle. */
  needsEntrySwitch(head) {
    return this.reachedFrom.slice(head + 1, this.loopEnds.get(head) + 1).some((from) => from < head);
  }

  /** The open label that leads forwards to a segment: its own, or the entry switch of a loop that holds it. */
  labelFor(segment) {
    if (this.labels.includes(`at ${segment}`)) return `at ${segment}`;
    for (let head = segment - 1; ; head--) if (this.labels.includes(`into ${head}`)) return `into ${head}`;
  }

  /** Writes a whole function's segments, or a loop's. */
  writeRange(first, last, isLoop) {
    const items = [];
    for (let i = first; i <= last; i = items.at(-1).last + 1) {
      const loops = this.loopEnds.has(i) && !(isLoop && i === first);
      const reached = i !== first && this.reachedFrom[i] < Infinity;
      items.push({
        first: i,
        last: loops ? this.loopEnds.get(i) : i,
        loops,
        reached,
        entrySwitch: loops && this.needsEntrySwitch(i),
      });
    }
    for (const item of items.toReversed()) {
      if (item.entrySwitch) this.open(op.block, `into ${item.first}`);
      if (item.reached) this.open(op.block, `at ${item.first}`);
    }
    if (!isLoop) this.writeResumeSwitch();
    else if (this.needsEntrySwitch(first)) this.writeEntrySwitch(first, last);
    for (const item of items) {
      if (item.reached) this.close();
      if (item.entrySwitch) {
        this.setPc(0);
        this.close();
      }
      if (item.loops) {
        this.open(op.loop, `again ${item.first}`);
        this.writeRange(item.first, item.last, true);
        this.close();
      } else this.writeSegment(item.first);
    }
  }

  /** Branches to the label that stands at the counter's place in the list, or else to the last. */
  writeSwitch(labels, firstPc = 0) {
    this.put(op.localGet, PC);
    if (firstPc > 0) {
      this.put(op.i32Const, firstPc);
      this.put(op.i32Sub);
    }
    const depths = labels.map((label) => this.depthOf(label));
    this.put(op.brTable, depths.length - 1, depths);
  }

  /** The switch at a function's start. Resuming at an unexpected counter traps, so that no wrong code runs. */
  writeResumeSwitch() {
    this.open(op.block, "at 0");
    this.open(op.block, "trap");
    const labels = this.resumesAt.map((segment) => (segment === undefined ? "trap" : this.labelFor(segment)));
    this.writeSwitch([...labels.slice(0, labels.findLastIndex((label) => label !== "trap") + 1), "trap"]);
    this.close();
    this.put(op.unreachable);
    this.close();
  }

  writeEntrySwitch(head, last) {
    const wanted = (segment) => segment > head && segment <= last && this.reachedFrom[segment] < head;
    const [low, high] = [this.segmentAt.findIndex(wanted), this.segmentAt.findLastIndex(wanted)];
    this.open(op.block, "head");
    const labels = this.segmentAt
      .slice(low, high + 1)
      .map((segment) => (wanted(segment) ? this.labelFor(segment) : "head"));
    this.writeSwitch([...labels, "head"], low);
    this.close();
  }

  writeSegment(i) {
    let depth = 0;
    for (const each of this.segments[i]) {
      depth += opens(each) ? 1 : each.code === op.end ? -1 : 0;
      if (each.code === JUMP) this.writeJump(i, this.places.get(each.extra), depth);
      else this.code.push(each);
    }
  }

  writeJump(from, to, depth) {
    const label = to <= from ? `again ${to}` : this.labelFor(to);
    if (label.startsWith("into")) this.setPc(this.segmentAt.indexOf(to));
    else if (to <= from && this.needsEntrySwitch(to)) this.setPc(0);
    this.put(op.br, depth + this.depthOf(label));
  }
}

/** Returns the code of a function that has these `segments` and `entries`, with plain branches and loops. */
export function writeJumps(parsed) {
  const writer = new Writer(parsed);
  writer.writeRange(0, parsed.segments.length - 1, false);
  writer.put(op.unreachable);
  writer.put(op.end);
  return writer.code;
}
