/** A view that goes step by step. */
export interface Slides {
  /** Returns false if it has no steps just now. */
  turn(by: 1 | -1): boolean;
  restart(): void;
}

const clicker: Record<string, 1 | -1> = { PageDown: 1, PageUp: -1 };
const arrows: Record<string, 1 | -1> = { ArrowRight: 1, ArrowLeft: -1 };

const plain = (event: KeyboardEvent): boolean => !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey);

/** A clicker sends Page Up and Page Down, and must work wherever the focus is. */
export const clickOf = (event: KeyboardEvent): 1 | -1 | undefined => (plain(event) ? clicker[event.key] : undefined);

/** The way that an arrow turns, unless a board or a field has a use for it. */
export function turnOf(event: KeyboardEvent): 1 | -1 | undefined {
  const [target] = event.composedPath();
  const taken = target instanceof Element && target.matches("input, select, textarea, canvas, [role='grid']");
  return plain(event) && !taken && !event.defaultPrevented ? arrows[event.key] : undefined;
}

/** Space and Enter go on too, unless a control has the focus. Held down, they would race past the answers. */
export function isOnward(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  const free = target instanceof HTMLElement && target.tabIndex < 0 && !target.matches("a, button, input, td, [role]");
  return [" ", "Enter"].includes(event.key) && free && plain(event) && !event.repeat && !event.defaultPrevented;
}
