import { type CSSResult, css, unsafeCSS } from "lit";

/** Every colour that follows the theme, read as `var(--name)`. Safari before 17.5 cannot choose between two in CSS. */
const colours: Record<string, [light: string, dark: string]> = {
  paper: ["#faf7f1", "#191714"],
  raised: ["#ffffff", "#25221d"],
  sunken: ["#f1ece1", "#211e1a"],
  ink: ["#25211b", "#ece6da"],
  muted: ["#665e51", "#aca392"],
  rule: ["#e0d8c8", "#38332b"],
  outline: ["#c4baa6", "#564f43"],
  accent: ["#17606c", "#7fc7d0"],
  "on-accent": ["#ffffff", "#10282c"],
  alert: ["#a52f1b", "#f29a86"],
  gold: ["#8f6200", "#f2c14e"],
  "gold-fill": ["#dfa320", "#f2c14e"],
  unlit: ["#e6e2da", "#8d897f"],

  // Okabe and Ito's colour-blind-safe hues, darkened for light paper and lightened for dark.
  "surface-disk": ["#332e26", "#ece6da"],
  "surface-cylinder": ["#cc8800", "#f0ac2a"],
  "surface-torus": ["#0066a6", "#4b94e6"],
  "surface-sphere": ["#009468", "#2fc294"],
  "surface-mobius": ["#cf5500", "#f27a3d"],
  "surface-klein": ["#bd5f95", "#e393c0"],
  "surface-projective": ["#3a9fd9", "#93d6fa"],
  "surface-double-torus": ["#858013", "#e6dc55"],
  "lattice-honeycomb": ["#c46a00", "#f2a43d"],
  "lattice-triangular": ["#00809e", "#5cc4de"],
  "lattice-king": ["#8a4fb0", "#c9a0ea"],
};

function theme(scheme: "light" | "dark"): CSSResult {
  const values = Object.entries(colours).map(([name, [light, dark]]) => `--${name}: ${{ light, dark }[scheme]};`);
  return unsafeCSS(`color-scheme: ${scheme}; ${values.join(" ")}`);
}

/** Declarations that make an element and all inside it light, whatever the page's theme. */
export const lightTheme = theme("light");
const darkTheme = theme("dark");

/**
 * The design tokens, set once on the outermost element and inherited by every shadow root below it.
 * Sizes are in px and em, never rem, which a host page can redefine.
 */
export const tokens = css`
  .tokens {
    all: initial;
    display: block;
    ${lightTheme}
    visibility: inherit;
    direction: ltr;

    /* A host page may use these names too, and \`all\` does not stop them. */
    --gap: initial;
    --digit-size: initial;
    --slab-edge: initial;
    --options-display: initial;
    --bend-display: initial;
    --stage: initial;
    --surface-icon: initial;
    --tallest-board: initial;
    --data-display: initial;

    --serif: "Goban Atlas Serif", "Iowan Old Style", Charter, Georgia, serif;
    --sans: system-ui, -apple-system, "Segoe UI", Roboto, "Noto Sans", sans-serif;
    --text-size: 18px;
    --small: calc(var(--text-size) * 0.78);
    --control: calc(var(--text-size) * 2.2);
    --radius: 8px;

    background: var(--paper);
    color: var(--ink);
    font: 400 var(--text-size) / 1.55 var(--serif);
    -webkit-font-smoothing: antialiased;
  }
  .tokens[data-theme="dark"] { ${darkTheme} }
  @media (prefers-color-scheme: dark) {
    .tokens:not([data-theme="light"]) { ${darkTheme} }
  }
`;
