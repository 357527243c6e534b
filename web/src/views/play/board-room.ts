import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { BoardReply } from "../../engine/index";

/**
 * In pixels: the gap under a board, the least height that is worth keeping the masthead in sight for, the same before
 * a game begins on a phone, the least of all, and a cell that a finger can hit.
 */
const sizes = { gap: 14, roomy: 330, waiting: 250, least: 220, finger: 24 };
/** A narrower window is a phone's, whose first screen is mostly the masthead and the picker. */
const phoneWidth = 640;

/** About how many cells high two sheets are, one above the other with their margins. One sheet gives 0. */
export const stackedCells = ({ sheets, height }: Pick<BoardReply, "sheets" | "height">, beyond: number): number =>
  sheets > 1 ? sheets * (height + 2 * beyond) + 2.8 : 0;

/**
 * How tall a board may be. It fits the first screen if that leaves it enough, and otherwise
 * one screen that starts at the status. `above` is what lies over it in the page, and in its view.
 */
export function tallestBoard(
  window: { width: number; height: number },
  above: { page: number; view: number },
  { begun, stacked }: { begun: boolean; stacked: number },
): number {
  const unscrolled = window.height - above.page - sizes.gap;
  const scrolled = Math.max(sizes.least, window.height - above.view - 2 * sizes.gap);
  if (window.width >= phoneWidth) return unscrolled >= sizes.roomy ? unscrolled : scrolled;
  // Cells that a finger can hit matter more than the status, as long as both sheets fit the screen.
  if (stacked > 0) return Math.max(scrolled, Math.min(stacked * sizes.finger, window.height - sizes.gap));
  return !begun && unscrolled >= sizes.waiting ? unscrolled : scrolled;
}

/** Keeps the boards on one screen with the status and Pass, by setting `--tallest-board` on its host while it `applies`. */
export class BoardRoom implements ReactiveController {
  /** The board's `stackedCells`. */
  stacked = 0;
  private begun = false;
  private due: ScrollBehavior | undefined;
  // A change of size must not happen inside the observer's own callback.
  private readonly observer = new ResizeObserver(() => requestAnimationFrame(this.measure));

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly applies: () => boolean,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener("resize", this.measure);
    this.observer.observe(this.host.parentElement ?? this.host);
  }

  hostDisconnected(): void {
    removeEventListener("resize", this.measure);
    this.observer.disconnect();
  }

  hostUpdated(): void {
    this.measure();
  }

  /** Gives a game its full room, and scrolls to the status if the board would run off the screen. */
  begin(scroll: ScrollBehavior | undefined): void {
    this.begun = true;
    this.due = scroll;
    this.host.requestUpdate();
  }

  private readonly measure = (): void => {
    const { host } = this;
    const boards = host.shadowRoot?.querySelector(".parts");
    if (!boards || !host.parentElement || !this.applies()) {
      host.style.removeProperty("--tallest-board");
      return;
    }
    const below = (element: Element): number =>
      boards.getBoundingClientRect().top - element.getBoundingClientRect().top;
    // Unlike innerHeight, this stays put as a phone's address bar comes and goes.
    const { clientWidth: width, clientHeight: height } = document.documentElement;
    const above = { page: below(host.parentElement), view: below(host) };
    const tallest = tallestBoard({ width, height }, above, { begun: this.begun, stacked: this.stacked });
    host.style.setProperty("--tallest-board", `${Math.round(tallest)}px`);
    const runsOff = boards.getBoundingClientRect().top + tallest > height && host.getBoundingClientRect().top > 0;
    if (this.due && runsOff) host.scrollIntoView({ behavior: this.due });
    this.due = undefined;
  };
}
