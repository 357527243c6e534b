import type { ReactiveController, ReactiveControllerHost } from "lit";

/** Where an element stood among its siblings. */
interface Place {
  parent: Element | ShadowRoot;
  index: number;
}

const holderOf = (node: Element | ShadowRoot): Element => (node instanceof ShadowRoot ? node.host : node);
/** An aside floats over the page, so it never takes the place of anything. */
const shows = (element: Element): boolean => element.getClientRects().length > 0 && !element.matches(".unseen, aside");

export function focused(): Element | null {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

/** How long a place may stay empty, as it does while a view loads, before the focus settles for a neighbour. */
const patienceMs = 1000;

function headingIn(element: Element): HTMLElement | undefined {
  if (element instanceof HTMLHeadingElement) return shows(element) ? element : undefined;
  for (const child of (element.shadowRoot ?? element).children) {
    const heading = headingIn(child);
    if (heading) return heading;
  }
  return undefined;
}

/** The first that shows, or its heading. Never a shadow host: `tabindex="-1"` there hides its controls from Tab. */
function firstOf(elements: Element[]): HTMLElement | undefined {
  for (const element of elements) {
    if (!(element instanceof HTMLElement) || !shows(element)) continue;
    const found = headingIn(element) ?? (element.shadowRoot ? firstOf([...element.shadowRoot.children]) : element);
    if (found) return found;
  }
  return undefined;
}

const at = ({ parent, index }: Place): Element[] => [...parent.children].slice(index);
const before = ({ parent, index }: Place): Element[] => [...parent.children].slice(0, index).reverse();

async function passOn(lost: Element, places: Place[]): Promise<void> {
  const began = performance.now();
  for (let patient = true; patient; ) {
    await new Promise(requestAnimationFrame);
    patient = performance.now() - began < patienceMs;
    const left = places.filter(({ parent }) => shows(holderOf(parent)));
    // The reader, or a view, may have put the focus somewhere on purpose.
    if (!left[0] || (focused() !== document.body && focused() !== lost)) return;
    const successor = firstOf(patient ? at(left[0]) : left.flatMap((place) => [...at(place), ...before(place)]));
    if (!successor) continue;
    if (successor.tabIndex < 0 && !successor.hasAttribute("tabindex")) {
      successor.tabIndex = -1;
      successor.addEventListener("blur", () => focused() === successor || successor.removeAttribute("tabindex"), {
        once: true,
      });
    }
    successor.focus({ preventScroll: true });
    return;
  }
}

/**
 * A control can vanish while it has the focus, as Stop does when its job ends, and a screen reader then starts
 * again from the top of the page. This passes the focus to whatever took its place, anywhere inside the host.
 */
export class FocusKeeper implements ReactiveController {
  private held: Element | undefined;
  /** Of the held element, then of each ancestor. */
  private places: Place[] = [];
  private readonly changes = new MutationObserver(() => this.check());

  constructor(private readonly host: ReactiveControllerHost & HTMLElement) {
    host.addController(this);
    host.addEventListener("focusin", this.follow);
  }

  hostDisconnected(): void {
    this.release();
  }

  private release(): void {
    this.changes.disconnect();
    this.held = undefined;
    this.places = [];
  }

  private readonly follow = (event: Event): void => {
    this.release();
    this.held = event.composedPath()[0] as Element;
    this.held.addEventListener("blur", this.checkSoon, { once: true });
    for (let element = this.held; element !== this.host && element.parentNode; ) {
      const parent = element.parentNode as Element | ShadowRoot;
      this.places.push({ parent, index: [...parent.children].indexOf(element) });
      if (parent instanceof ShadowRoot) {
        // Neither mutations, nor a move of the focus within a shadow root, show outside it.
        this.changes.observe(parent, { subtree: true, childList: true, attributeFilter: ["hidden"] });
        parent.addEventListener("focusin", this.follow);
      }
      element = holderOf(parent);
    }
  };

  private readonly checkSoon = (): void => queueMicrotask(() => this.check());

  private check(): void {
    const { held, places } = this;
    if (!held || (focused() === held && !held.closest("[hidden]"))) return;
    this.release();
    if (held.getClientRects().length === 0) void passOn(held, places);
  }
}
