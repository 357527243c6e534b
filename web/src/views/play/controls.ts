import { css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Color, PlayReply } from "../../engine/index";
import type { State } from "../../state/params";
import { choice } from "../../ui/choice";
import { inField } from "../../ui/field";
import { once } from "../../ui/once";
import type { Question } from "./computer";
import { canUndo, isComputersTurn, isOver, redo, resign, stepBy, undo } from "./match";
import type { Command } from "./session";

export const controlStyles = css`
  .actions { flex-wrap: nowrap; gap: 0.4em; }
  .actions button:first-child { min-width: 5.6em; }
  .tools { display: flex; flex-wrap: wrap; align-items: end; gap: 0.9em 3em; align-content: start; }
  .steps { flex: 1 1 18em; }
  .steps .row { flex-wrap: nowrap; gap: 0.3em; }
  .steps legend { font-variant-numeric: tabular-nums; }
  .steps button { display: grid; place-items: center; flex: none; width: var(--control); padding: 0; }
  .steps input { flex: 1; width: 0; height: var(--control); margin: 0 0.5em; accent-color: var(--accent); }
  .modes { align-items: end; }
  /* The row keeps its room while it is empty, so that the board never moves. */
  .aids { justify-content: end; gap: 0 0.5em; min-height: 26px; margin: 3px 0 -0.6em; }
  .aids [aria-pressed="true"] { text-decoration: underline; text-decoration-thickness: 2px; text-underline-offset: 0.25em; }
  .buttons .actions { justify-content: end; }
  .comment { flex-basis: 100%; max-height: 12em; overflow: auto; padding-left: 0.9em; border-left: 3px solid var(--rule); white-space: pre-wrap; overflow-wrap: anywhere; }
  @container (width < 640px) {
    .actions, .buttons { flex: 1; }
    .aids { justify-content: space-around; gap: 0; }
    .actions button { flex: 1; padding: 0 0.5em; }
    .modes .choice label { padding: 0 0.75em; }
  }
`;

export const pass: Command = (reply) => (reply.end ? {} : { action: "pass" });

const playOn: Command = (reply) => stepBy(-(reply.end?.passSteps ?? 0))(reply);

/** What a click on a point does. */
export const pick =
  (mode: State["mode"], point: number): Command =>
  (reply) => ({ point, action: mode !== "play" ? mode : (reply.end?.pointAction ?? "move") });

const plainKeys: Record<string, Command> = {
  ArrowLeft: stepBy(-1),
  ArrowRight: stepBy(1),
  Home: stepBy(-Infinity),
  End: stepBy(Infinity),
  "[": stepBy(-1),
  "]": stepBy(1),
  p: pass,
  P: pass,
};

/** The command for a key, unless the control that has the focus uses that key itself. */
export function commandForKey(event: KeyboardEvent, reader?: Color): Command | undefined {
  const [target] = event.composedPath();
  if (event.defaultPrevented || event.altKey || inField(event)) return undefined;
  // Sliders and radio buttons use the arrows, Home and End.
  if (target instanceof HTMLInputElement && event.key.length > 1) return undefined;
  if (!event.ctrlKey && !event.metaKey) return plainKeys[event.key];
  const key = event.key.toLowerCase();
  if (key === "z") return event.shiftKey ? redo(reader) : undo(reader);
  return key === "y" ? redo(reader) : undefined;
}

/** `reader` is the reader's colour in a game against the computer. */
export function actions(
  reply: PlayReply,
  reader: Color | undefined,
  send: (command: Command) => void,
  newGame: (() => void) | undefined,
): TemplateResult {
  const passed = reply.end && !reply.end.byCapture;
  const waits = !passed && (reply.end || (reader && (reply.result || isComputersTurn(reply, reader))));
  const resume = reader ? undo(reader) : playOn;
  return html`<div class="actions row">
    <button title=${passed ? "Take back the passes" : "Pass (P)"} aria-disabled=${waits ? "true" : nothing} @click=${once(() => send(passed ? resume : pass))}>${passed ? "Play on" : "Pass"}</button>
    <button title="Undo (Ctrl+Z)" aria-disabled=${!canUndo(reply, reader)} @click=${() => send(undo(reader))}>Undo</button>
    <button title="Redo (Ctrl+Y)" aria-disabled=${reply.undone === 0} @click=${() => send(redo(reader))}>Redo</button>
    <button aria-disabled=${!newGame} @click=${once(() => newGame?.())}>New game</button>
  </div>`;
}

/** Stands in for the actions until there is a game to act on. */
export const invitation = (play: () => void, choose: () => void): TemplateResult =>
  html`<div class="actions row">
    <button class="primary" @click=${once(play)}>Play the computer</button>
    <button aria-haspopup="dialog" @click=${once(choose)}>Choose a game</button>
  </div>`;

export interface Aids {
  reader: Color | undefined;
  firstCapture: boolean;
  asked: Question | undefined;
  ask(question: Question): void;
  send(command: Command): void;
  sendMove(): void;
}

/** What helps with a game under way. */
export function aids(reply: PlayReply, { reader, firstCapture, asked, ask, send, sendMove }: Aids): TemplateResult {
  const playing = !isOver(reply) && (reader !== undefined || reply.moves > 0);
  const sends = !reader && reply.moves > 0;
  const question = (name: Question, words: string): TemplateResult =>
    html`<button class="quiet" aria-pressed=${asked === name} aria-disabled=${isComputersTurn(reply, reader)} @click=${once(() => isComputersTurn(reply, reader) || ask(name))}>${words}</button>`;
  return html`<div class="aids row">
    ${playing ? question("hint", "Hint") : nothing}
    ${playing && !firstCapture ? question("ahead", "Who is ahead?") : nothing}
    ${playing ? html`<button class="quiet" @click=${once(() => send(resign(reader)))}>Resign</button>` : nothing}
    ${sends ? html`<button class="quiet" @click=${once(sendMove)}>Send your move</button>` : nothing}
  </div>`;
}

function steps(reply: PlayReply, send: (command: Command) => void): TemplateResult {
  const step = reply.steps - reply.undone;
  const button = (name: string, by: number): TemplateResult =>
    html`<button aria-label=${name} title=${name} aria-disabled=${(by < 0 ? step : reply.undone) === 0} @click=${() => send(stepBy(by))}>
      <svg viewBox="-8 -8 16 16" width="15" aria-hidden="true"><path d=${Math.abs(by) > 1 ? "M-4-5L1 0L-4 5M5-5V5" : "M-2-5L3 0L-2 5"} transform="scale(${Math.sign(by)} 1)" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round" /></svg>
    </button>`;
  const slide = (event: Event): void => {
    const wanted = (event.target as HTMLInputElement).valueAsNumber;
    send(({ steps }) => ({ undone: Math.max(0, steps - wanted) }));
  };
  return html`<fieldset class="steps">
    <legend class="label">Step ${step} of ${reply.steps}${reply.moves > 0 && reply.moves !== step ? ` · move ${reply.moves}` : ""}</legend>
    <div class="row">
      ${button("First step", -Infinity)}${button("Previous step", -1)}
      <input type="range" aria-label="Step" aria-valuetext="${step} of ${reply.steps}" max=${reply.steps} .valueAsNumber=${live(step)} @input=${slide} />
      ${button("Next step", 1)}${button("Last step", Infinity)}
    </div>
  </fieldset>`;
}

const modes: Record<State["mode"], string> = {
  play: "Play",
  black: "Black",
  white: "White",
  erase: "Erase",
  dead: "Dead",
};

/** Stepping through the game, and setting up if there is a `setMode`. */
export function tools(
  reply: PlayReply,
  mode: State["mode"],
  send: (command: Command) => void,
  setMode: ((mode: State["mode"]) => void) | undefined,
): TemplateResult {
  return html`<div class="tools">
    ${steps(reply, send)}
    ${
      setMode &&
      html`<div class="modes row">
        ${choice("Play, or set up", modes, mode, setMode)}
        <button title="Give the next move to the other colour" @click=${once(() => send(() => ({ action: "turn" })))}>Swap turn</button>
      </div>`
    }
    ${reply.comment ? html`<p class="comment" dir="auto" role="note" aria-label="Comment" tabindex="0">${reply.comment}</p>` : nothing}
  </div>`;
}
