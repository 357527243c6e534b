import { LitElement, type PropertyDeclarations, type PropertyValues } from "lit";
import type { BoardRequest, SurfacesReply } from "../engine/index";
import type { QuickEngine } from "../engine/methods";
import type { Jobs } from "../jobs/jobs";
import { PanelWork } from "../jobs/panel-work";
import { requestChange } from "../state/change";
import { offers } from "../state/controls";
import type { Result, Results } from "../state/events";
import { listed, type State } from "../state/params";
import { Attention } from "../ui/attention";
import { nameOf } from "../ui/surface-look";
import { announce, problemOf } from "./announce";

export interface ViewInput extends SurfacesReply {
  /** The calls that answer at once. Every long one goes through `jobs`. */
  engine: QuickEngine;
  jobs: Jobs;
  state: State;
  /** The state's surface and size as the engine read them. The same object until either changes. */
  board: BoardRequest;
  /** The page that a figure's links open. */
  page: string;
  /** Its panels work even while they are far from the window. */
  eager: boolean;
  /** It is shown inside another view, as a lesson's figure is. */
  nested?: boolean;
  /** Makes another view, such as a lesson shows inside itself. */
  createView(name: string): Promise<View>;
}

/** A view, or a panel of one. It is given the state, never changes it, and asks for changes with `change`. */
export abstract class View extends LitElement {
  static override properties: PropertyDeclarations = { input: { attribute: false } };
  declare input: ViewInput;

  private readonly seen = new Map<string, unknown[]>();

  /** Whether it is near the top of its view, so that its work need not wait for the page to be laid out. */
  protected leads = false;
  private panelWork: PanelWork | undefined;

  /** Its long work. It is made at the first use, so that a view with none is not redrawn for others' progress. */
  get work(): PanelWork {
    this.panelWork ??= this.newWork();
    return this.panelWork;
  }

  /** For long work that has a status of its own, beside `work`. */
  protected newWork(): PanelWork {
    return new PanelWork(this, new Attention(this, () => this.input.eager, this.leads).wait);
  }

  /** What it is about, for a view whose state does not say so by a board and its panels. */
  get subject(): string | undefined {
    return undefined;
  }

  protected change(patch: Partial<State>, minor = false): void {
    requestChange(this, { patch, minor });
  }

  /** Keeps the angle of a 3D board in the state. */
  protected readonly keepCamera = ({ detail: camera }: CustomEvent<string>): void => this.change({ camera }, true);

  protected shows(panel: string): boolean {
    const { panels } = this.input.state;
    return panels === "" || listed(panels).includes(panel);
  }

  /** Tells the page of a reply once it is drawn, unless it is the one last told. `board` is for replies that name none. */
  protected tell<Kind extends keyof Results>(
    kind: Kind,
    reply: Omit<Results[Kind], keyof BoardRequest> | undefined,
    board?: BoardRequest,
  ): void {
    if (!this.differs(`told ${kind}`, reply) || !reply) return;
    queueMicrotask(() => announce(this, "goatlas-result", { kind, ...board, ...reply } as unknown as Result));
  }

  protected tellProblem(error: Error | undefined): void {
    if (this.differs("told problem", error) && error)
      queueMicrotask(() => announce(this, "goatlas-error", problemOf(error)));
  }

  /** `baseStyles` hides what these attributes rule out. */
  protected override update(changed: PropertyValues): void {
    const { state } = this.input;
    this.toggleAttribute("no-text", state.text === "off");
    for (const control of ["options", "bend", "data"] as const)
      this.toggleAttribute(`no-${control}`, !offers(state, control));
    super.update(changed);
  }

  /** Whether `values` differ from those last given under this name: the cue to restart a job that depends on them. */
  protected differs(name: string, ...values: unknown[]): boolean {
    const before = this.seen.get(name);
    this.seen.set(name, values);
    return !before || values.some((value, i) => value !== before[i]);
  }

  protected nameOf(board: BoardRequest = this.input.board): string {
    return nameOf(board);
  }
}
