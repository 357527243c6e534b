// What the reader has done to the live figures. It outlasts a step and a view, but not the visit.
import type { Jobs } from "../../jobs/jobs";
import type { State } from "../../state/params";
import type { Scene } from "./course/lesson";

/** Each app on a page has its own `Jobs`, and so its own edits. */
const kept = new WeakMap<Jobs, Map<string, Partial<State>>>();

/** A puzzle and its answer share their edits, so that the reader's group can be held against the best. */
const keyOf = ({ example, state }: Scene): string => JSON.stringify([example, { ...state, reveal: undefined }]);

export const editsOf = (jobs: Jobs, scene: Scene): Partial<State> => kept.get(jobs)?.get(keyOf(scene)) ?? {};

export function keepEdits(jobs: Jobs, scene: Scene, edits: Partial<State>): void {
  kept.set(jobs, (kept.get(jobs) ?? new Map()).set(keyOf(scene), edits));
}

export const forgetEdits = (jobs: Jobs): void => void kept.delete(jobs);
