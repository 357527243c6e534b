/**
 * Lifts an element over the whole page, even from inside a transformed or clipped box, and takes away the page's
 * scrollbar and its gutter, which would be a strip down the side. Returns the undoing.
 */
export function coverPage(element: HTMLElement): () => void {
  const scrolled: ScrollToOptions = { left: scrollX, top: scrollY, behavior: "instant" };
  const still = new CSSStyleSheet();
  still.replaceSync(":root { overflow: hidden !important; scrollbar-gutter: auto !important; }");
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, still];
  element.setAttribute("popover", "manual");
  element.togglePopover?.(true);
  return () => {
    element.removeAttribute("popover");
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => sheet !== still);
    scrollTo(scrolled);
  };
}
