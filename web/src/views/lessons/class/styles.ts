import { css } from "lit";

/** What the pupil's summary and the teacher's table share. */
export const handInStyles = css`
  textarea { display: block; width: 100%; padding: 0.6em 0.7em; border: 1px solid var(--outline); border-radius: var(--radius); background: var(--raised); color: var(--ink); font: 400 var(--small) / 1.4 ui-monospace, Menlo, Consolas, monospace; word-break: break-all; }
  .mark { font-family: var(--sans); color: var(--muted); }
  .mark.right { color: var(--accent); font-weight: 700; }
  .mark.wrong { color: var(--alert); }
`;
