// The pupil's answers, by task name. This module knows no DOM.
import type { State } from "../../state/params";
import { lessons } from "./course/course";
import type { Task } from "./course/task";

/** Every task, in the order of the course. */
export const allTasks: readonly Task[] = lessons.flatMap(({ tasks }) => tasks);

/** The part of Web Storage that is needed. Any call may throw. */
export type KeptText = Pick<Storage, "getItem" | "setItem" | "removeItem">;

/** Each has a key of its own, so that two tabs cannot overwrite each other's tasks. These keys are stored for good. */
const draftKey = (task: string): string => `goban-atlas.draft.${task}`;
const solvedKey = (task: string): string => `goban-atlas.solved.${task}`;
const nameKey = "goban-atlas.pupil";

export class Answers {
  /** What storage would not take. Null stands for something removed. */
  private readonly unsaved = new Map<string, string | null>();

  /** Without storage, answers last as long as the page. */
  constructor(private readonly storage?: () => KeptText) {}

  /** The task as the pupil left it, checked or not. */
  draft(task: string): string | undefined {
    return this.read(draftKey(task));
  }

  /** The last answer that was found right. Playing on does not undo it. */
  solution(task: string): string | undefined {
    return this.read(solvedKey(task));
  }

  /** The one to hand in. */
  answer(task: string): string | undefined {
    return this.solution(task) ?? this.draft(task);
  }

  isSolved(task: string): boolean {
    return this.solution(task) !== undefined;
  }

  setDraft(task: string, answer: string | undefined): void {
    this.write(draftKey(task), answer);
  }

  setSolution(task: string, answer: string): void {
    this.write(solvedKey(task), answer);
  }

  /** The pupil's own. */
  get name(): string {
    return this.read(nameKey) ?? "";
  }

  set name(name: string) {
    this.write(nameKey, name || undefined);
  }

  get isEmpty(): boolean {
    return this.name === "" && allTasks.every(({ name }) => this.answer(name) === undefined);
  }

  /** Whether a reload would lose something. */
  get atRisk(): boolean {
    return [...this.unsaved.values()].some((text) => text !== null);
  }

  /** Forgets every answer and the name, for the next pupil. */
  clear(): void {
    for (const key of [nameKey, ...allTasks.flatMap(({ name }) => [draftKey(name), solvedKey(name)])])
      this.write(key, undefined);
  }

  private read(key: string): string | undefined {
    try {
      return (this.unsaved.has(key) ? this.unsaved.get(key) : this.storage?.().getItem(key)) ?? undefined;
    } catch {
      return undefined;
    }
  }

  private write(key: string, text: string | undefined): void {
    this.unsaved.set(key, text ?? null);
    if (!this.storage) return;
    try {
      if (text === undefined) this.storage().removeItem(key);
      else this.storage().setItem(key, text);
      this.unsaved.delete(key);
    } catch {
      // It stays in memory, and `atRisk` says so.
    }
  }
}

const onSite = new Answers(() => localStorage);
const inFigures = new Answers();

/** A figure stores nothing, since the storage of its page is somebody else's. */
export const answersFor = ({ embed }: Pick<State, "embed">): Answers => (embed === "1" ? inFigures : onSite);
