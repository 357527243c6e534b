import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { openBoard } from "../../state/boards";
import { surfaceLook } from "../../ui/surface-look";
import { View } from "../view";
import "../../board/board";
import { lastMoveLayer, loopLayer, previewLayer, tintLayer } from "../../board/mark-layers";
import type { Marks } from "../../board/marks";
import type { Layer } from "../../board/painter";
import type { BoardRequest, Color, Spot } from "../../engine/index";
import "../../solid/solid";
import { Job, refusalCode } from "../../jobs/job";
import { choiceStyles } from "../../ui/choice";
import { define, emit } from "../../ui/define";
import { failure, jobStyles, notice } from "../../ui/job-status";
import { baseStyles } from "../../ui/styles";
import { answerNotes, answerTints } from "./answers";
import { BoardRoom, stackedCells } from "./board-room";
import { Computer, justEnded, type Question } from "./computer";
import { actions, aids, commandForKey, controlStyles, invitation, pass, pick, tools } from "./controls";
import {
  DoubleClick,
  doubleClickTime,
  inTurn,
  isComputersTurn,
  isFreePlay,
  isOver,
  type Match,
  readerOf,
} from "./match";
import "./new-game";
import type { State } from "../../state/params";
import { openExample } from "./examples";
import type { NewGameDialog } from "./new-game";
import { newsOf, spokenNews } from "./news";
import { moveLink, sendLink } from "./send-move";
import "./files";
import { scrollBehavior } from "../../ui/motion";
import { gameInfo, infoStyles } from "./info";
import { KomiBox } from "./komi";
import { loopStyles, loops } from "./loops";
import { marksOf, notesOf } from "./marks";
import { score, scoreStyles } from "./score";
import { seamLineStyles, seamLines } from "./seam-lines";
import { type Command, GameSession, type Shown } from "./session";
import { Starter } from "./starter";
import { status, statusStyles } from "./status";
import { announcement, refusals } from "./words";

interface Overlays {
  marks: Marks;
  under: Layer[];
  over: Layer[];
  notes: Map<number, string>;
}

/** Every surface can be played at this size. */
const usualSide = 19;

const caption = ({ surface }: BoardRequest, more = ""): TemplateResult =>
  html`<figcaption class="note">${surfaceLook(surface).caption} ${more}</figcaption>`;

function readShift(text: string): Spot {
  const [x = 0, y = 0] = text.split("_").map(Number);
  return { x, y };
}

/** The Play view. Its panels are `status`, `board`, `solid`, `controls`, `loops`, `score`, `info`, `examples` and `files`. */
export default class PlayView extends View {
  static override properties: PropertyDeclarations = { pointed: { state: true }, flatOnly: { state: true } };
  declare private pointed: number | undefined;
  /** Why the 3D board cannot draw, once it has found that it cannot. */
  declare private flatOnly: string | undefined;

  private readonly session = new GameSession(this, (state, discards) => {
    const { shown } = this.session;
    // The link says so at once, for a reload that comes before the marks do.
    const unmarked = this.hasComputer && shown && justEnded(shown);
    this.change(unmarked ? { ...state, dead: "auto" } : state, !discards);
  });
  private readonly room = new BoardRoom(this, () => this.onSite);
  private readonly komiBox = new KomiBox(this, (komi) => this.send(() => ({ komi })));
  private readonly computer = new Computer(
    this,
    (request, signal) => this.input.jobs.think(request, signal),
    (command) => this.session.send(this.input.engine, command),
  );
  private readonly starter = new Starter(this, (patch, minor) => this.change(patch, minor));
  private readonly sending = new Job<string>(this);
  private readonly doubleClick = new DoubleClick();
  private overlays: Overlays | undefined;

  static override styles = [
    baseStyles,
    choiceStyles,
    jobStyles,
    statusStyles,
    controlStyles,
    loopStyles,
    scoreStyles,
    infoStyles,
    seamLineStyles,
    css`
      .game { position: relative; outline: 0; scroll-margin-top: 0.8em; }
      .bar { display: flex; flex-wrap: wrap; align-items: center; gap: 0.2em 1.5em; margin-bottom: 1em; }
      .parts { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1.5em 3em; }
      .heading { justify-content: space-between; min-height: 28px; }
      figcaption { margin-top: 0.7em; text-align: center; }
      .placeholder { aspect-ratio: 2; border-radius: 6px; background: var(--sunken); }
      .game > .notice { max-width: 32em; margin: 2em auto; }
      :not([hidden], style) + :is(atlas-play-examples, atlas-game-files) { margin-top: 2em; padding-top: 1.8em; border-top: 1px solid var(--rule); }
      @container (width >= 820px) {
        .parts { grid-template-columns: repeat(2, minmax(0, 1fr)); }
        .parts > :only-child, .both .tools { grid-column: 1 / -1; }
        .both.wide { grid-template-columns: minmax(0, 1.3fr) minmax(0, 1fr); }
        .both .solid { grid-area: 1 / 2; }
        .one:has(> :nth-child(2)) { grid-template-columns: minmax(0, 1.35fr) minmax(0, 1fr); grid-template-rows: auto auto 1fr; }
        .one > figure { grid-row: 1 / 4; }
        .one.wide > figure { grid-area: 1 / 1 / 2 / 3; }
        .one.wide > .tools { grid-column: 1 / -1; }
        .one:not(.wide) > :only-child { width: 100%; max-width: 38em; margin-inline: auto; }
      }
      /* The width of a blog's column, where one board above the other would be taller than the screen. */
      @container (540px <= width < 820px) {
        .both:not(.wide) { grid-template-columns: repeat(2, minmax(0, 1fr)); column-gap: 1.2em; }
        .both:not(.wide) > :not(figure) { grid-column: 1 / -1; }
        .both:not(.wide) .solid { grid-area: 1 / 2; }
      }
      @container (width < 820px) {
        figure { width: 100%; max-width: 32em; margin-inline: auto; }
      }
    `,
  ];

  /** Whether it is the site's own view, and not a figure in a post or a lesson. */
  private get onSite(): boolean {
    return this.input.state.embed === "0" && !this.input.nested;
  }

  protected override willUpdate(): void {
    const { board, state } = this.input;
    if (this.differs("game", board, state.game, state.undone, state.komi, state.rules)) {
      this.sending.reset();
      this.openGame();
    }
    const { shown, loading } = this.session;
    if (this.differs("opened", shown, loading, state.handicap) && shown && !loading) this.starter.follow(shown);
    this.computer.follow(this.computersGame, state);
    if (shown) this.makeRoom(shown);
    this.tell("game", shown?.reply, shown?.board);
    this.tellProblem(this.session.error);
    // A tapped group would stay lit, and outshine the computer's move, its hint and the count.
    const { reply } = shown ?? {};
    const answered = this.computer.answer ?? (reply && (isOver(reply) || reply.lastMover === state.computer) && reply);
    if (this.differs("board", shown?.board)) this.pointed = undefined;
    if (this.differs("answered", answered) && answered && !reply?.refusal) this.pointed = undefined;
    if (this.differs("shown", shown) && !shown?.before) this.komiBox.reset();
    if (this.differs("overlays", shown, state.marks, this.mode, state.computer, this.computer.answer))
      this.overlays = shown && this.overlaysOf(shown);
  }

  protected override updated(): void {
    if (this.input.state.dead === "auto" && this.computersGame && this.computer.marked)
      this.change({ dead: "given" }, true);
  }

  /** A game that a link opens comes into sight at once. One that begins on the board waits for a double tap to end. */
  private makeRoom({ layout, reply, before }: Shown): void {
    const { state } = this.input;
    this.room.stacked = stackedCells(layout, state.beyond);
    const opening = this.differs("drawn");
    const underWay = reply.game !== "" || (opening && !isFreePlay(state));
    if (!this.differs("under way", underWay) || !underWay) return;
    const scrolls = this.shows("status") && state.at === "";
    if (before) setTimeout(() => this.room.begin(scrolls ? scrollBehavior() : undefined), doubleClickTime);
    else this.room.begin(scrolls && opening ? "instant" : undefined);
  }

  /** The game on show, unless the computer is to keep out of it. */
  private get computersGame(): Shown | undefined {
    const { shown, loading } = this.session;
    return this.hasComputer && !loading && this.starter.job.status !== "running" ? shown : undefined;
  }

  /** A lesson or a figure has the computer only if it asks for it. */
  private get hasComputer(): boolean {
    return this.onSite || this.input.state.computer !== "off";
  }

  private get reader(): Color | undefined {
    return readerOf(this.input.state);
  }

  private get showsCoordinates(): boolean {
    const { coordinates } = this.input.state;
    return coordinates === "auto" ? this.onSite : coordinates === "on";
  }

  private get mode(): State["mode"] {
    return this.reader ? "play" : this.input.state.mode;
  }

  private overlaysOf({ reply }: Shown): Overlays {
    const { mode, reader } = this;
    const { state } = this.input;
    const { asked, answer } = this.computer;
    // Handicap stones score every point, and an estimate's shading takes the place of the count's.
    const territory =
      state.marks === "on" && !(state.handicap > 0 && reply.moves === 0) && !(answer && asked === "ahead");
    const marks = marksOf(reply, territory);
    if (asked && answer) marks.tints = [...(marks.tints ?? []), ...answerTints(asked, answer)];
    if (asked === "hint") marks.hint = answer?.point ?? undefined;
    const over = [loopLayer(marks), lastMoveLayer(marks)];
    const waits = reply.end || isComputersTurn(reply, reader) || (reader && isOver(reply));
    const placed = mode === "play" && !waits ? reply.toPlay : mode;
    if (placed === "black" || placed === "white") over.push(previewLayer(placed === "black" ? "X" : "O"));
    const notes = notesOf(reply, territory, asked && answer && answerNotes(asked, answer));
    return { marks, over, under: [tintLayer(marks)], notes };
  }

  private readonly openGame = (): void => {
    const { engine, board, state } = this.input;
    this.starter.job.reset();
    this.session.open(engine, board, state, state.rules === "capture");
  };

  private readonly send = (command: Command): void =>
    void this.session.send(this.input.engine, inTurn(this.reader, command));

  private readonly clear = (): void => this.change({ game: "", undone: 0, mode: "play" });

  private start(match: Match): void {
    if (this.session.shown) this.starter.start(match, this.session.shown);
    this.room.begin(scrollBehavior());
  }

  /** Gives the computer the next move. */
  private readonly playFromHere = (): void => {
    const { shown } = this.session;
    if (this.reader) this.send(() => ({ dropUndone: true }));
    else if (shown) this.starter.handOver(shown.reply.toPlay, shown);
  };

  private readonly showExample = async (): Promise<void> => {
    const { examples } = await this.input.engine.examples();
    const example = examples.find(({ surface }) => surface === this.input.board.surface);
    if (example) this.change(openExample(example));
  };

  private pick({ detail: point }: CustomEvent<number>): void {
    const command = pick(this.mode, point);
    const repeats = this.doubleClick.repeats(point, performance.now());
    this.send((reply) => (repeats && command(reply)?.action === "dead" ? undefined : command(reply)));
  }

  private point({ detail: point }: CustomEvent<number | null>): void {
    this.pointed = point ?? undefined;
  }

  private slide({ detail: { x, y } }: CustomEvent<Spot>): void {
    this.change({ shift: x === 0 && y === 0 ? "" : `${x}_${y}` }, true);
  }

  private press(event: KeyboardEvent): void {
    const command = commandForKey(event, this.reader);
    if (!command) return;
    event.preventDefault();
    // A held key may run through the steps, but passes only once.
    if (!event.repeat || command !== pass) this.send(command);
  }

  private problem(error: Error): TemplateResult {
    const { board } = this.input;
    const code = refusalCode(error);
    if (!code) return failure("The engine could not do this.", error, () => this.openGame);
    const smaller = { ...board, width: Math.min(board.width, usualSide), height: Math.min(board.height, usualSide) };
    const [title, remedy, go] =
      code === "too-large"
        ? [
            "This board is too large to play on.",
            `Play on the ${this.nameOf(smaller)}`,
            () => this.change(openBoard(smaller)),
          ]
        : ["This game cannot be opened.", "Start a new game", this.clear];
    return notice(title, error.message, remedy, go);
  }

  private flatBoard(
    { board, layout, reply }: Shown,
    { under, over, notes }: Overlays,
    captioned: boolean,
  ): TemplateResult {
    const { shift, beyond } = this.input.state;
    const offersLines = this.onSite && layout.ghosts.length > 0;
    return html`<figure>
      <atlas-board
        label="Game on the ${this.nameOf(board)}"
        .layout=${layout}
        .position=${reply}
        .under=${under}
        .over=${over}
        .notes=${notes}
        .pointed=${this.pointed}
        .shift=${guard([shift], () => readShift(shift))}
        .copies=${beyond}
        ?coordinates=${this.showsCoordinates}
        @pick=${this.pick}
        @point=${this.point}
        @slide=${this.slide}
      ></atlas-board>
      ${offersLines ? seamLines(beyond, (beyond) => this.change({ beyond }, true)) : nothing}
      ${captioned ? caption(board, this.flatOnly) : nothing}
    </figure>`;
  }

  private solidBoard({ board, reply }: Shown, { marks }: Overlays, captioned: boolean): TemplateResult {
    return html`<figure class="solid"><atlas-solid
      label="The ${this.nameOf(board)} in 3D"
      .engine=${this.input.engine}
      .board=${board}
      .position=${reply}
      .marks=${marks}
      .pointed=${this.pointed}
      .bend=${this.input.state.bend / 100}
      .camera=${this.input.state.camera}
      ?stars=${this.showsCoordinates}
      follows=${this.onSite ? "all" : "later"}
      @camera-change=${this.keepCamera}
      @pick=${this.pick}
      @point=${this.point}
      @bend-change=${({ detail }: CustomEvent<number>) => this.change({ bend: Math.round(detail * 100) }, true)}
      @unavailable=${({ detail }: CustomEvent<string>) => {
        this.flatOnly = detail;
        emit(this, "unavailable", detail);
      }}
    ></atlas-solid>${captioned ? caption(board) : nothing}</figure>`;
  }

  private actions({ reply }: Shown): TemplateResult {
    const { state } = this.input;
    const choose = (match: Match): void =>
      void this.renderRoot.querySelector<NewGameDialog>("atlas-new-game")?.open(match, reply.mostHandicap ?? 0);
    if (reply.game !== "" || !isFreePlay(state) || state.komi !== 0)
      return actions(reply, this.reader, this.send, () => choose(state));
    const offered: Match = { ...state, computer: "white" };
    return invitation(
      () => this.start(offered),
      () => choose(offered),
    );
  }

  private aids({ reply, firstCapture }: Shown): TemplateResult {
    const { computer, reader, send } = this;
    // A refusal would keep the status line from the answer.
    const clearRefusal = (): void => send(({ refusal }) => refusal && {});
    const ask = (question: Question): void => {
      clearRefusal();
      computer.ask(question);
    };
    const sendMove = (): void => {
      const { page, state } = this.input;
      clearRefusal();
      this.sending.start(() => sendLink(moveLink(page, state), `Go on the ${this.nameOf()}`));
    };
    return aids(reply, { reader, firstCapture, asked: computer.asked, ask, send, sendMove });
  }

  private game(shown: Shown, overlays: Overlays): TemplateResult {
    const { reply, layout, komi } = shown;
    const { state } = this.input;
    const { marks } = state;
    const { mode, computer } = this;
    const news = this.hasComputer
      ? newsOf(shown, state, computer, { sent: this.sending.value, playFromHere: this.playFromHere })
      : {};
    const setMode = this.reader ? undefined : (mode: State["mode"]): void => this.change({ mode }, true);
    // In the middle of a real game, a count of the board as it stands would pass for an estimate.
    const concludes = isOver(reply) ? computer.doing !== "mark" : isFreePlay(state) && computer.asked !== "ahead";
    const scored = !shown.firstCapture || (reply.end && !reply.end.byCapture);
    const only = (panel: string, draw: () => TemplateResult): TemplateResult | typeof nothing =>
      this.shows(panel) ? draw() : nothing;
    // Without WebGL the flat board stands in for the 3D one.
    const flat = this.shows("board") || (this.flatOnly !== undefined && this.shows("solid"));
    const solid = this.shows("solid") && !this.flatOnly;
    // The caption goes under the shorter of the two boards.
    const wide = flat && layout.sheets > 1;
    const draw = (drawn: boolean): void => this.change({ marks: drawn ? "on" : "off" }, true);
    const point = (point: number | undefined): void => {
      this.pointed = point;
    };
    return html`<div class="bar" ?hidden=${!this.shows("status") && !this.shows("controls")}>
        ${only("status", () => status(reply, mode, this.showExample, { board: flat || solid, controls: this.shows("controls") }, news))}
        ${only("controls", () => (this.hasComputer ? html`<div class="buttons">${this.actions(shown)}${this.aids(shown)}</div>` : actions(reply, undefined, this.send, reply.game ? this.clear : undefined)))}
      </div>
      <div class="parts ${flat && solid ? "both" : flat || solid ? "one" : ""} ${wide ? "wide" : ""}">
        ${flat ? this.flatBoard(shown, overlays, wide || !solid) : nothing}
        ${only("controls", () => tools(reply, mode, this.send, setMode))}
        ${solid ? this.solidBoard(shown, overlays, !wide) : nothing}
        ${only("loops", () => loops(reply, marks === "on", flat || solid ? draw : undefined, point))}
        ${scored ? only("score", () => score(reply, komi, this.komiBox, concludes)) : nothing}
      </div>
      ${isFreePlay(state) ? only("info", () => gameInfo(reply)) : nothing}
      ${reply.refusal && !this.shows("status") ? html`<p class="note refusal">${refusals[reply.refusal]}</p>` : nothing}
      <p class="unseen" role="status">${keyed(reply, html`<span>${spokenNews(shown, computer, this.sending.value) ?? announcement(shown, marks === "on", news.headline?.words)}</span>`)}</p>`;
  }

  protected override render(): TemplateResult {
    const { input, overlays } = this;
    const { shown, error = this.starter.job.error } = this.session;
    const playing = ["status", "board", "solid", "controls", "loops", "score", "info"].some((panel) =>
      this.shows(panel),
    );
    return html`<div class="game" tabindex="-1" ?hidden=${!playing} @keydown=${this.press}>
        ${error ? this.problem(error) : shown && overlays ? this.game(shown, overlays) : html`<div class="placeholder"></div>`}
      </div>
      ${this.hasComputer ? html`<atlas-new-game @start=${({ detail }: CustomEvent<Match>) => this.start(detail)}></atlas-new-game>` : nothing}
      ${this.shows("examples") ? html`<atlas-play-examples .input=${input}></atlas-play-examples>` : nothing}
      ${this.shows("files") ? html`<atlas-game-files .input=${input}></atlas-game-files>` : nothing}`;
  }
}

define("atlas-play-view", PlayView);
