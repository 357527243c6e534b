import { css } from "lit";

export const layoutStyles = css`
  .puzzle { position: relative; outline: 0; }
  .puzzle > .notice { max-width: 32em; margin: 2em auto; }
  .placeholder { aspect-ratio: 2; border-radius: 6px; background: var(--sunken); }
  .parts { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1em 3em; max-width: 32em; margin-inline: auto; }
  atlas-board.cars { --slab-edge: #a19c90; }
  figcaption { margin-top: 1.2em; }
  figcaption p { margin-top: 0.6em; }
  .controls { justify-content: space-between; gap: 0.6em; }
  .controls legend { position: absolute; clip-path: inset(50%); }
  .actions { flex: 1 1 16em; flex-wrap: nowrap; gap: 0.4em; }
  .actions button { flex: 1; padding: 0 0.6em; }
  .actions .another { flex: 2.2; }
  .another[aria-busy="true"] { cursor: progress; }
  .best-groups { overflow-wrap: anywhere; }
  .actions button:last-child { flex: 2.2; }
  .controls fieldset { flex: 1 1 auto; }
  .choice { width: auto; }
  .choice label { flex: 1; padding: 0 0.7em; white-space: nowrap; }
  .search .note strong { color: var(--ink); }
  .offer button { min-width: 9.4em; }
  * + .search { padding-top: 0.9em; border-top: 1px solid var(--rule); }
  .puzzle:not([hidden]) + atlas-best-chart { margin-top: 2.2em; padding-top: 2em; border-top: 1px solid var(--rule); }
  @container (width >= 820px) {
    .beside { max-width: none; grid-template-columns: repeat(2, minmax(0, 1fr)); grid-template-rows: repeat(4, auto) 1fr; row-gap: 0; }
    .beside.wide { grid-template-columns: minmax(0, 1.65fr) minmax(0, 1fr); }
    .beside > figure { grid-area: 1 / 1 / 6 / 2; }
    .beside > :not(figure, :last-child) { margin-bottom: 1em; }
    .beside.site { --tallest-board: max(17em, 100dvh - 11.5em); }
    /* On a projector the buttons share the screen with the board. */
    .presenting .beside { grid-template-columns: minmax(0, 1fr) minmax(0, 1.3fr); column-gap: 1.5em; line-height: 1.3; }
    .presenting .beside.wide { grid-template-columns: repeat(2, minmax(0, 1fr)); }
    .presenting .beside > :not(figure, :last-child) { margin-bottom: 0.6em; }
    .presenting .intro { --gap: 0.35em; }
    .presenting h2 { font-size: 1.2em; }
    .presenting .verdict { min-height: 3.9em; }
  }
  @container (width < 820px) {
    /* The caption goes last, so that the score stays in sight under the board. */
    .beside > figure { display: contents; }
    .beside figcaption { order: 1; margin: 0; }
    .beside .search { order: 2; }
  }
`;
