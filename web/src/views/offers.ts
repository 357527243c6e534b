// How a panel offers work that is too costly to start by itself. The host needs `jobStyles`.
import { html, type LitElement, nothing, type TemplateResult } from "lit";
import { totalOf } from "../jobs/fill";
import type { PanelWork } from "../jobs/panel-work";
import type { Cost } from "../jobs/scheduler";
import { formatBytes, plural, roughDuration, sentence } from "../ui/format";
import { once } from "../ui/once";

/** Less memory than this troubles no device, and goes unmentioned. */
const notableBytes = 256 * 2 ** 20;

/** The end of a sentence about a job, such as "The exact count …". */
export function shouldTake({ remaining, bytes, kept }: Pick<Cost, "remaining" | "bytes" | "kept">): string {
  const done = kept ? `is ${Math.floor(kept * 100)}% done, and the rest ` : "";
  const memory = bytes > notableBytes ? ` and ${formatBytes(bytes)} of memory` : "";
  return `${done}should take about ${roughDuration(remaining)}${memory}`;
}

/** The words on the button that starts a count, which may be partly done. */
export const startOrContinue = ({ kept }: Cost, start: string): string => (kept ? "Continue" : start);

/** Says that something is too large, and keeps the engine's figures for those who ask. */
export const tooLarge = (words: string, { reason = "" }: Pick<Cost, "reason">): TemplateResult =>
  html`<div class="note">${words} <details class="why"><summary>Why?</summary><p>${sentence(reason)}</p></details></div>`;

/** The button goes when it is clicked, so it passes the keyboard's focus to Stop. */
export function startButton(label: string, start: () => unknown, primary = false): TemplateResult {
  const click = async (event: Event): Promise<void> => {
    const root = (event.currentTarget as Element).getRootNode() as ShadowRoot;
    await start();
    await (root.host as LitElement).updateComplete;
    root.querySelector<HTMLElement>(".job button")?.focus();
  };
  return html`<button class=${primary ? "primary" : nothing} @click=${once(click)}>${label}</button>`;
}

export const offer = (words: string, label: string, start: () => unknown, primary = false): TemplateResult =>
  html`<div class="offer"><p class="note">${words}</p>${startButton(label, start, primary)}</div>`;

/** Offers the next few boards of a chart or a table. `adjective` is such as "larger". */
export function offerMoreBoards(work: PanelWork, adjective: string, whole = "chart"): TemplateResult | typeof nothing {
  const waiting = work.waiting.filter(({ fits, want }) => fits && want.call !== "estimate");
  const patience = Math.max(15, 2 * (waiting[0]?.seconds ?? 0));
  const next = waiting.filter(({ seconds }) => seconds <= patience);
  if (next.length === 0) return nothing;
  const cost = { remaining: totalOf(next, "remaining"), bytes: Math.max(...next.map(({ bytes }) => bytes)) };
  const boards = plural(next.length, `${adjective} board`);
  return offer(`Counting further ${shouldTake(cost)}.`, `Count ${boards}`, () =>
    work.ask(`Counting ${boards} for the ${whole}`, { wants: next.map(({ want }) => want), background: true }),
  );
}
