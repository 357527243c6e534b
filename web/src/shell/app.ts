import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { Jobs } from "../jobs/jobs";
import { Allowance, pageAllowance, TimeCap } from "../jobs/time-cap";
import { otherJobs, otherJobsStyles } from "./other-jobs";
import { Presenter, presenterStyles } from "./presenter";
import "./share/button";
import { Job } from "../jobs/job";
import { ownPage, siteLink } from "../state/address";
import { isFrontPage, withNewGame } from "../state/boards";
import { dropsStones } from "../state/change";
import { offers } from "../state/controls";
import { views } from "../state/figures";
import { Pacer } from "../state/pacer";
import { anyOf, type Change, initialState, listed, type State } from "../state/params";
import { readPosition } from "../state/position";
import { Attention } from "../ui/attention";
import { define, emit } from "../ui/define";
import { FocusKeeper } from "../ui/focus-keeper";
import { failure, jobStyles, notice, notLoaded } from "../ui/job-status";
import { baseStyles } from "../ui/styles";
import { steadySlider } from "../ui/swipe";
import { tokens } from "../ui/tokens";
import { announce, problemOf } from "../views/announce";
import { BoardPicker } from "../views/board-picker";
import type { View, ViewInput } from "../views/view";
import { blockedNotice, figureStyles, mistakesNotice, pausedNotice, positionNotes } from "./figure-parts";
import { land, landOnPanel, leadsAway } from "./landing";
import { masthead, mastheadStyles } from "./masthead";
import { frameSnippet } from "./share/snippets";
import { sharedEngine } from "./shared-engine";

async function createView(name: string): Promise<View> {
  const { viewClasses } = await import("./views");
  return new viewClasses[name as keyof typeof viewClasses]();
}

const pageTime = new Allowance(pageAllowance);

/** The state as a view takes it, in which no `panels` means all. Names that the view lacks are passed over. */
function withPanels(state: State): State {
  const { panels, leading = [] } = views.get(state.view) ?? {};
  const named = listed(state.panels);
  if (named.includes("all")) return { ...state, panels: "" };
  if (state.embed === "0" || !panels || named.some((name) => Object.hasOwn(panels, name))) return state;
  return { ...state, panels: leading.join(",") };
}

/** The whole atlas in one element, or one figure of it. It owns the state, and sends `state-change` after changing it. */
export class App extends LitElement {
  static override properties = { state: { attribute: false }, mistakes: { attribute: false }, page: {} };
  declare state: State;
  /** What is wrong with a figure's settings. */
  declare mistakes: readonly string[];
  /** The page that its links open. */
  declare page: string;
  /** Whether it runs in someone else's document. Its children are then shown until it has started. */
  hosted = false;
  /** Whether its panels work even while they are far from the window. */
  eager = false;

  private readonly opening = new Job<Omit<ViewInput, "state" | "page" | "eager" | "createView">>(this);
  private readonly view = new Job<View>(this);
  private readonly attention = new Attention(this, () => this.eager);
  private readonly cap = new TimeCap(pageTime, () => this.requestUpdate());
  /** A held key or a dragged slider makes minor changes faster than an address may follow. */
  private readonly minorChanges = new Pacer(() => emit(this, "state-change", { patch: this.state, minor: true }));
  /** Lags behind the state while the engine reads a new board, so that views never see the two disagree. */
  private input: ViewInput | undefined;
  /** From reading the `position` that it was opened with. */
  private positionNotices: string[] = [];
  private jobs: Jobs | undefined;
  /** Whether the reader came to the Count view with nothing chosen. It outlasts their choices, so that the page does not jump. */
  private onFrontPage = false;
  /** The state before the reader's first change, to which Reset returns. */
  private untouched: State | undefined;
  /** The views and errors that the page round a figure has been told of. */
  private readonly told = new WeakSet<object>();

  static override styles = [
    baseStyles,
    tokens,
    jobStyles,
    mastheadStyles,
    figureStyles,
    otherJobsStyles,
    presenterStyles,
    css`
      .tokens { container-type: inline-size; contain-intrinsic-inline-size: 640px; }
      .page { max-width: 65em; margin: 0 auto; padding: 0 clamp(16px, 4cqi, 40px) 2em; }
      atlas-board-picker { padding: 0.5em 0; margin-bottom: 1.3em; border-bottom: 1px solid var(--rule); }
      header + atlas-opening { margin-top: 1.1em; }
      atlas-opening + atlas-board-picker { margin-top: 0.7em; border-top: 1px solid var(--rule); }
      .page > * { scroll-margin-top: 0.8em; }
      .page > .notice, .page > p.note { margin: 3em auto; max-width: 32em; }
      .page > p.note { text-align: center; }
      /* A laptop's window is short, and a game needs the height. */
      @media (height <= 760px) {
        .tokens:not(.figure) atlas-board-picker.compact { --surface-icon: 2.7em; padding: 0.3em 0; margin-bottom: 0.7em; }
      }
      @media print { .page { padding: 0; } }
      @container (width < 640px) {
        .page { --text-size: calc(17px * var(--text-scale, 1)); font-size: var(--text-size); }
        atlas-board-picker { margin-bottom: 1.1em; }
      }
    `,
  ];

  constructor() {
    super();
    new FocusKeeper(this);
    this.state = initialState;
    this.mistakes = [];
    this.page = ownPage();
    this.addEventListener("click", () => this.cap.lift());
    this.addEventListener("pointerdown", steadySlider);
  }

  /** Shows a state from outside, in place of whatever the reader has done. `returning` is for Back and Forward. */
  open(state: State, returning = false): void {
    if (state.at && state.embed === "0") landOnPanel(this, state);
    this.onFrontPage = isFrontPage(state) || (returning && this.onFrontPage);
    this.state = state;
    this.untouched = undefined;
    this.positionNotices = [];
    this.cap.renew();
  }

  /** Lets its work go on past the limit on what figures may do unasked. */
  carryOn(): void {
    this.cap.lift();
  }

  /** Changes how it looks, and keeps what the reader has done. */
  restyle(patch: Partial<State>): void {
    this.state = { ...this.state, ...patch };
    this.untouched &&= { ...this.untouched, ...patch };
  }

  private readonly apply = (asked: Change): void => {
    const change = dropsStones(asked, this.state) ? { ...asked, minor: false } : asked;
    if (!change.minor) this.minorChanges.flush();
    if (!change.minor) this.positionNotices = [];
    this.untouched ??= this.state;
    this.state = { ...this.state, ...withNewGame(change.patch, this.state, this.opening.value?.board), at: "" };
    if (change.minor) this.minorChanges.ask();
    else emit(this, "state-change", change);
  };

  private readonly presenter = new Presenter(this, this.apply, () => this.view.value);

  private reset(): void {
    if (!this.untouched) return;
    this.apply({ patch: this.untouched });
    this.untouched = undefined;
    this.requestUpdate();
  }

  private receive(event: CustomEvent<Change>): void {
    event.stopPropagation();
    // While another board opens, a view still shows the old one, and its game must not land on the new.
    const { game, group, surface } = event.detail.patch;
    if (this.opening.status === "running" && (game ?? group) !== undefined && surface === undefined) return;
    const [before, view] = [this.state, this.view.value];
    this.apply(event.detail);
    // A size box inside a view must stay under the pointer.
    const fromPicker = event.composedPath()[0] instanceof BoardPicker;
    if (event.target === view && !fromPicker && leadsAway(event.detail, before))
      land(event.currentTarget as Element, view, before, this.state);
  }

  private openBoard(state: State): void {
    this.opening.start(async ({ signal }) => {
      const { scheduler, ...surfaces } = await sharedEngine(state.embed === "0");
      const { engine } = scheduler;
      this.jobs ??= new Jobs(scheduler, this, state.embed === "1" ? this.cap : undefined, this.attention.wait);
      const { patch, notices = [] } = state.position ? await readPosition(engine, state, signal) : {};
      const { surface, size } = { ...state, ...patch };
      const board = await engine.parseBoard({ surface, size });
      if (patch && !signal.aborted) {
        this.positionNotices = notices;
        this.state = { ...this.state, ...patch };
        emit<Change>(this, "state-change", { patch, minor: true, unasked: true });
      }
      return { ...surfaces, engine, jobs: this.jobs, board };
    });
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { state, page } = this;
    const before = changed.has("state") ? changed.get("state") : state;
    const differs = (...names: (keyof State)[]): boolean =>
      !this.hasUpdated || names.some((name) => state[name] !== before?.[name]);
    if (differs("surface", "size", "position") || (state.position && differs("view"))) this.openBoard(state);
    if (differs("view")) {
      this.onFrontPage = isFrontPage(state);
      if (views.has(state.view)) this.view.start(() => createView(state.view));
      else this.view.reset();
    }
    if (this.opening.value)
      this.input = { ...this.opening.value, page, eager: this.eager, createView, state: withPanels(state) };
    if (this.opening.error || (state.position && differs("view"))) this.input = undefined;
    if (this.view.value && this.input) this.view.value.input = this.input;
  }

  protected override updated(changed: PropertyValues<this>): void {
    const isNews = (thing: object | undefined): thing is object =>
      thing !== undefined && !this.told.has(thing) && Boolean(this.told.add(thing));
    const complain = (message: string): void => announce(this, "goatlas-error", { code: "bad-input", message });
    const { opening, view, state } = this;
    if (this.input && isNews(view.value)) announce(this, "goatlas-ready", null);
    for (const error of [opening.error, view.error])
      if (isNews(error)) announce(this, "goatlas-error", problemOf(error));
    if (changed.has("mistakes")) this.mistakes.forEach(complain);
    if (changed.has("state") && !views.has(state.view)) complain(this.noSuchView);
  }

  private get noSuchView(): string {
    return `There is no view called “${this.state.view.slice(0, 40)}”: choose ${anyOf([...views.keys()])}.`;
  }

  private badLink(message: string, patch: Partial<State>, remedy: string): TemplateResult {
    const title = this.state.embed === "1" ? "This figure cannot be shown." : "This link cannot be opened.";
    return notice(title, message, remedy, () => this.apply({ patch }));
  }

  private engineFailure(error: Error): TemplateResult {
    const { state, page } = this;
    const retry = (): void => this.opening.retry();
    if (!this.hosted || !page) return failure("The engine could not start.", error, retry);
    const frame = frameSnippet(page, state, "Goban Atlas", 640);
    return html`<slot></slot>${blockedNotice(error, siteLink(page, state), frame, retry)}`;
  }

  /** The Count view's opening stands above the picker, since it does not follow the chosen board. */
  private get showsOpening(): boolean {
    const { view, panels, embed, at } = this.state;
    if (view !== "count") return false;
    return panels ? listed(panels).includes("opening") : (this.onFrontPage || at === "opening") && embed === "0";
  }

  private content(): TemplateResult {
    const { opening, view, input, state } = this;
    if (opening.error && opening.status === "failed") return this.engineFailure(opening.error);
    if (opening.error) {
      const { surface, size, stones, position } = initialState;
      const message = `${state.position ? "The position cannot be read: " : ""}${opening.error.message}`;
      return this.badLink(message, { surface, size, stones, position }, "Open the ordinary board");
    }
    if (!views.has(state.view))
      return this.badLink(this.noSuchView, { view: initialState.view }, "Open the first view");
    if (view.error) return notLoaded("This view could not be loaded.");
    if (!input || ((this.hosted || this.showsOpening) && !view.value))
      return html`${this.hosted ? html`<slot></slot>` : nothing}<p class="note" role="status">Setting out the board…</p>`;
    const picks = views.get(state.view)?.picker !== false && (offers(state, "surface") || offers(state, "size"));
    return html`${this.showsOpening ? html`<atlas-opening .input=${input}></atlas-opening>` : nothing}${picks ? html`<atlas-board-picker class=${state.view === "play" ? "compact" : ""} .input=${input}></atlas-board-picker>` : nothing}${view.value ?? nothing}`;
  }

  private share(): TemplateResult | typeof nothing {
    const { input, state } = this;
    if (!input || !offers(state, "share")) return nothing;
    return html`<atlas-share-button .input=${input} .view=${this.view.value} ?quiet=${state.embed === "1"}></atlas-share-button>`;
  }

  private footer(): TemplateResult | typeof nothing {
    const { state, page, untouched } = this;
    const linked = page !== "" && offers(state, "link");
    if (!this.input || !(linked || offers(state, "share"))) return nothing;
    return html`<div class="foot row note">
      ${untouched ? html`<button class="quiet" aria-label="Reset the figure" @click=${this.reset}>Reset</button>` : nothing}
      ${this.share()}
      ${linked ? html`<a href=${siteLink(page, state)} target="_blank" rel="noopener">Open in Goban Atlas <span aria-hidden="true">↗</span></a>` : nothing}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { state, presenter } = this;
    const tools = html`${presenter.buttons()}${presenter.on ? nothing : this.share()}`;
    const figure = state.embed === "1";
    const notes = positionNotes(this.positionNotices, state);
    return html`<div class="tokens ${figure ? "figure" : ""} ${this.hosted ? "hosted" : ""} ${presenter.on ? "presenting" : ""}" lang="en" data-theme=${state.theme}>
      <div class="page" @atlas-change=${this.receive}>
        ${figure ? mistakesNotice(this.mistakes) : masthead(state, this.apply, tools)}
        ${figure && presenter.on ? html`<div class="podium">${tools}</div>` : nothing}
        ${this.cap.holding ? pausedNotice : nothing}
        ${figure ? nothing : notes}
        ${this.content()}
        ${figure ? notes : nothing}
        ${otherJobs(this.jobs)}
        ${figure && !presenter.on ? this.footer() : nothing}
      </div>
    </div>`;
  }
}

define("atlas-app", App);
