import type { ReactiveController, ReactiveControllerHost } from "lit";

/** In pixels: the gap under a board, the least height that is worth keeping the masthead in sight for, and the least of all. */
const sizes = { gap: 14, roomy: 330, least: 220 };
/** A narrower window is a phone's, whose first screen is mostly the masthead and the picker. */
const phoneWidth = 640;

/**
 * How tall a board may be. It fits the first screen if that leaves it enough, and otherwise
 * one screen that starts at the status. `above` is what lies over it in the page, and in its view.
 */
export function tallestBoard(window: { width: number; height: number }, above: { page: number; view: number }): number {
  const unscrolled = window.height - above.page - sizes.gap;
  if (window.width >= phoneWidth && unscrolled >= sizes.roomy) return unscrolled;
  return Math.max(sizes.least, window.height - above.view - 2 * sizes.gap);
}

/** Keeps the boards on one screen with the status and Pass, by setting `--tallest-board` on its host while it `applies`. */
export class BoardRoom implements ReactiveController {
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
    const tallest = tallestBoard({ width, height }, { page: below(host.parentElement), view: below(host) });
    host.style.setProperty("--tallest-board", `${Math.round(tallest)}px`);
  };
}
