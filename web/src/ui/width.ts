import type { ReactiveController, ReactiveControllerHost } from "lit";

/** Redraws its host when the host's width, or the screen's pixel density, changes. The width is 0 while hidden. */
export class Width implements ReactiveController {
  pixels = 0;
  density = 1;
  private watching: AbortController | undefined;
  private readonly observer = new ResizeObserver(([entry]) => {
    const pixels = Math.floor(entry?.contentRect.width ?? 0);
    if (pixels === this.pixels) return;
    this.pixels = pixels;
    // The redraw changes the host's height, which must not happen inside the observer's own callback.
    requestAnimationFrame(() => this.host.requestUpdate());
  });

  /** `part` finds an element that the host renders, to be measured in its place. */
  constructor(
    private readonly host: ReactiveControllerHost & Element,
    private readonly part?: () => Element | null,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.watching = new AbortController();
    void this.host.updateComplete.then(() => {
      const part = this.part?.();
      if (part && this.host.isConnected) this.observer.observe(part);
    });
    if (!this.part) this.observer.observe(this.host);
    this.watchDensity(this.watching.signal);
  }

  hostDisconnected(): void {
    this.observer.disconnect();
    this.watching?.abort();
  }

  private watchDensity(signal: AbortSignal): void {
    this.density = devicePixelRatio;
    this.host.requestUpdate();
    matchMedia(`(resolution: ${this.density}dppx)`).addEventListener("change", () => this.watchDensity(signal), {
      once: true,
      signal,
    });
  }
}
