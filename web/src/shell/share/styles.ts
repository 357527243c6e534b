import { css } from "lit";

export const dialogStyles = css`
  dialog { width: min(54em, 100% - 16px); max-width: none; max-height: calc(100dvh - 16px); padding: 0; border: 1px solid var(--outline); border-radius: 12px; background: var(--paper); color: var(--ink); font: 400 17px / 1.5 var(--serif); box-shadow: 0 12px 48px #0005; container-type: inline-size; overscroll-behavior: contain; }
  dialog::backdrop { background: #19171499; }
  .sheet { padding: clamp(14px, 3cqi, 26px); --gap: 0.9em; }
  header.row, .head { justify-content: space-between; flex-wrap: nowrap; }
  h2 { font-size: 1.35em; }
  h3 { font-size: 1.1em; }
  section { padding-top: 0.9em; border-top: 1px solid var(--rule); }
  .columns { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1em 1.8em; align-items: start; }
  .columns > .stack { --gap: 0.8em; }
  /* Shown even from a figure that hides its own folds. */
  :host dialog details.settings { display: block; }
  .settings > summary { width: fit-content; padding: 0.3em 0; font: 500 var(--small) var(--sans); color: var(--accent); cursor: pointer; }
  .settings > summary ~ * { margin-top: 0.7em; }
  .ticks { gap: 0 1em; }
  .ticks label { display: flex; align-items: center; gap: 0.4em; min-height: 28px; color: var(--ink); cursor: pointer; }
  .ticks input { margin: 0; width: 16px; height: 16px; accent-color: var(--accent); }
  legend { margin-bottom: 0.15em; }
  .preview { max-height: 15em; overflow: auto; border: 1px solid var(--rule); border-radius: var(--radius); }
  atlas-qr-code { justify-self: center; width: min(100%, max(14em, 100dvh - 20em)); text-align: center; }
  .text { --gap: 0.25em; }
  .text .row { flex-wrap: nowrap; align-items: start; }
  .text button { min-width: 5.6em; }
  textarea { flex: 1; min-height: var(--control); min-width: 0; padding: 0.65em 0.7em; border: 1px solid var(--outline); border-radius: var(--radius); background: var(--raised); color: var(--ink); font: 400 12.5px / 1.45 ui-monospace, Menlo, Consolas, monospace; white-space: pre; overflow: hidden auto; resize: none; }
  .notice strong { color: var(--ink); }
  .notice label input { flex: 1 1 16em; min-width: 0; }
  @container (width >= 700px) {
    .columns { grid-template-columns: minmax(0, 1.3fr) minmax(0, 1fr); }
    .columns:has(.settings[open]) .preview { max-height: 27em; }
  }
`;
