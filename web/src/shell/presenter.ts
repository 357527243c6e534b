import { css, html, nothing, type ReactiveController, type ReactiveControllerHost, type TemplateResult } from "lit";
import type { Change, State } from "../state/params";
import { focused } from "../ui/focus-keeper";
import { everythingBeside } from "../ui/isolate";
import { scrollBehavior } from "../ui/motion";
import { clickOf, isOnward, type Slides, turnOf } from "../ui/slide-keys";
import { coverPage } from "./cover";

/** `--stage` is the height that is left for the view. `--tallest-board` keeps a board in sight under the picker. */
export const presenterStyles = css`
  .tokens.presenting {
    --text-size: clamp(18px, min(2.05vw, 3.3vh), 60px);
    --stage: calc(100dvh - var(--control) - var(--text-size) * 1.75);
    --tallest-board: max(14em, var(--stage) - var(--text-size) * 9.6);
    position: fixed; inset: 0; z-index: 2147483647; overflow: auto; overscroll-behavior: contain; border-radius: 0; outline: 0;
    scroll-padding-top: calc(100dvh - var(--stage) - 0.5em);
  }
  .tokens.presenting .page { max-width: none; padding: 0 1.1em 0.4em; }
  .presenting :is(header, .podium) { position: sticky; top: 0; z-index: 2; margin: 0 -1.1em 0.6em; padding: 0.25em 1.1em; border-bottom: 1px solid var(--rule); background: var(--paper); }
  .presenting h1 { position: absolute; clip-path: inset(50%); }
  .presenting nav a { padding-block: 0.75em; }
  .presenting atlas-board-picker { padding-top: 0; margin-bottom: 0.8em; font-size: 0.72em; }
  .presenter { display: flex; gap: 0.4em; justify-content: end; }
  @media print {
    .tokens.presenting { --text-size: 18px; position: static; overflow: visible; }
    .tokens.presenting .page { padding: 0; }
    .podium { display: none; }
  }
  @container (width < 640px) {
    .presenter button { padding: 0 0.55em; }
  }
`;

type Host = ReactiveControllerHost & HTMLElement & { state: State };

const isSlides = (view: object | undefined): view is Slides => view !== undefined && "turn" in view;

/** Fills the screen while the state says `present`, or the window if the browser will not give the screen. */
export class Presenter implements ReactiveController {
  private session: AbortController | undefined;
  /** The state in which the present view was first presented, to which Reset returns. */
  private start: State | undefined;

  constructor(
    private readonly host: Host,
    private readonly change: (change: Change) => void,
    private readonly view: () => object | undefined,
  ) {
    host.addController(this);
  }

  get on(): boolean {
    return this.host.state.present === "on";
  }

  private get fullScreen(): boolean {
    return Boolean(document.fullscreenElement);
  }

  hostConnected(): void {
    this.host.requestUpdate();
  }

  hostUpdated(): void {
    const { state, isConnected } = this.host;
    if (!this.on) this.hostDisconnected();
    else if (!this.session && isConnected && this.stage) this.begin(this.stage);
    if (this.on && this.start?.view !== state.view) this.start = state;
  }

  hostDisconnected(): void {
    this.session?.abort();
    this.session = this.start = undefined;
  }

  private begin(stage: HTMLElement): void {
    this.session = new AbortController();
    const { signal } = this.session;
    addEventListener("keydown", this.pressFirst, { signal, capture: true });
    addEventListener("keydown", this.pressLast, { signal });
    // In full screen the browser keeps Escape to itself.
    document.addEventListener("fullscreenchange", () => (this.fullScreen ? this.host.requestUpdate() : this.leave()), {
      signal,
    });
    // Whatever is lifted over the page prints as one sheet, cut off.
    let uncover = coverPage(stage);
    addEventListener("beforeprint", () => uncover(), { signal });
    const coverAgain = (): void => {
      uncover();
      uncover = coverPage(stage);
    };
    addEventListener("afterprint", coverAgain, { signal });
    const [opener, wasFull] = [focused(), this.fullScreen];
    const covered = everythingBeside(this.host).filter(({ inert }) => !inert);
    for (const other of covered) other.inert = true;
    signal.addEventListener("abort", () => {
      for (const other of covered) other.inert = false;
      uncover();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
      if (this.fullScreen && !wasFull) document.exitFullscreen().catch(() => {});
    });
    this.focusStage();
    if (!wasFull && navigator.userActivation?.isActive !== false) this.fill();
  }

  /** Takes the focus off Leave or Reset, which a clicker's Space or Enter would press. */
  private focusStage(): void {
    const { stage } = this;
    stage?.setAttribute("tabindex", "-1");
    stage?.addEventListener("blur", () => focused() === stage || stage.removeAttribute("tabindex"), { once: true });
    stage?.focus({ preventScroll: true });
  }

  /** Only the root element can fill the screen and still print whole. A refusal needs no message: the window is filled already. */
  private readonly fill = (): void => {
    this.focusStage();
    document.documentElement.requestFullscreen?.().catch(() => {});
  };

  private readonly leave = (): void => this.change({ patch: { present: "off" }, minor: true });

  private readonly reset = (): void => {
    const view = this.view();
    if (isSlides(view)) view.restart();
    else if (this.start) this.change({ patch: { ...this.start, theme: this.host.state.theme } });
    this.stage?.scrollTo(0, 0);
    this.focusStage();
  };

  private get stage(): HTMLElement | null | undefined {
    return this.host.shadowRoot?.querySelector<HTMLElement>(".tokens");
  }

  /** A view without steps moves by most of a screen. */
  private turn(by: 1 | -1 | undefined, event: KeyboardEvent): void {
    if (!by) return;
    event.preventDefault();
    event.stopPropagation();
    const { stage } = this;
    const view = this.view();
    if (isSlides(view) && view.turn(by)) return;
    stage?.scrollBy({ top: 0.75 * by * stage.clientHeight, behavior: scrollBehavior() });
  }

  private readonly pressFirst = (event: KeyboardEvent): void => this.turn(clickOf(event), event);

  private readonly pressLast = (event: KeyboardEvent): void => {
    if (event.key === "Escape" && !event.defaultPrevented) this.leave();
    else this.turn(isOnward(event) ? 1 : turnOf(event), event);
  };

  /** Present, which turns into Leave and so can take the focus back. */
  buttons(): TemplateResult {
    const { on } = this;
    const toggle = (): void => this.change({ patch: { present: on ? "off" : "on" }, minor: true });
    return html`<span class="presenter">
      ${on && document.fullscreenEnabled && !this.fullScreen ? html`<button @click=${this.fill}>Full screen</button>` : nothing}
      ${on ? html`<button @click=${this.reset}>Reset</button>` : nothing}
      <button aria-keyshortcuts=${on ? "Escape" : nothing} @click=${toggle}>${on ? "Leave" : "Present"}</button>
    </span>`;
  }
}
