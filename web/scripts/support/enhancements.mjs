/** Features whose absence changes only a nicety, or that have no use on a device without them. Any file may use them. */
const HARMLESS = [
  "css.properties.text-wrap",
  "css.properties.scrollbar-gutter",
  "css.properties.-webkit-tap-highlight-color",
  "css.properties.cursor",
  "css.properties.resize",
  "css.properties.print-color-adjust",
  "html.global_attributes.autocapitalize",
  "api.CanvasRenderingContext2D.imageSmoothingQuality",
];

/** Features that these files do without where they are missing. */
const GUARDED = {
  "src/shell/app.ts": ["css.properties.contain-intrinsic-inline-size"],
  "src/shell/cover.ts": ["api.HTMLElement.togglePopover"],
  "src/shell/embed/element.ts": ["css.properties.align-content.safe"],
  "src/solid/gestures.ts": ["api.Element.touchmove_event", "api.TouchList", "api.Element.wheel_event"],
  "src/solid/solid.ts": ["css.properties.mask"],
  "src/ui/job-status.ts": [
    "css.selectors.-webkit-progress-bar",
    "css.selectors.-webkit-progress-value",
    "css.selectors.-moz-progress-bar",
  ],
  "src/ui/styles.ts": ["css.properties.content.alt_text"],
  "src/views/play/files.ts": [
    "html.global_attributes.popover",
    "css.selectors.popover-open",
    "api.HTMLElement.togglePopover",
  ],
  "src/views/play/send-move.ts": ["api.Navigator.share"],
};

/** An entry covers all below it, such as a property's keywords. */
export const isEnhancement = (id, file) =>
  [...HARMLESS, ...(GUARDED[file] ?? [])].some((allowed) => `${id}.`.startsWith(`${allowed}.`));
