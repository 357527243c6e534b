import { css, html, nothing, type TemplateResult } from "lit";
import type { ClassesReply, CountReply } from "../../engine/index";
import { type Timed, type Want, want } from "../../jobs/want";
import { define } from "../../ui/define";
import { formatInteger, plural, scientific } from "../../ui/format";
import { jobStatus, jobStyles } from "../../ui/job-status";
import { countedHere, provenance } from "../../ui/provenance";
import { baseStyles } from "../../ui/styles";
import { shouldTake, startButton, tooLarge } from "../offers";
import { View } from "../view";
import "../../ui/big-number";
import "./class-gallery";

/** The longest that the classes may take unasked, in forecast seconds. */
const unaskedSeconds = 0.5;

/** In milliseconds. The chart below starts when the count ends, and would otherwise queue behind the classes. */
const chartsHeadStart = 1000;
/** Up to here the classes take too little time to hold up anything. */
const mostInstantPoints = 36;

const question = "How many are really different?";

const isShort = (digits: string): boolean => digits.length <= 12;
const briefly = (digits: string): TemplateResult | string =>
  isShort(digits) ? formatInteger(Number(digits)) : html`About ${scientific(digits)}`;

/** One line under a count made here: how many of its positions differ up to symmetry. It opens to say more. */
export class Classes extends View {
  static override properties = { counted: { attribute: false }, open: { state: true } };
  /** It stays on the page between counts, so that it stays open from board to board. */
  declare counted: CountReply | undefined;
  declare private open: boolean;

  protected override leads = true;

  static override styles = [
    baseStyles,
    jobStyles,
    css`
      summary { width: fit-content; cursor: pointer; }
      summary:hover { color: var(--accent); }
      details > .stack { margin: 0.6em 0 0.4em; }
      .waits button { min-height: 0; padding: 0; border: 0; background: none; color: var(--accent); }
      .waits button:hover { text-decoration: underline; }
    `,
  ];

  private get wanted(): Want<"classes"> | undefined {
    return this.counted && want("classes", { ...this.input.board, legal: this.counted.legal });
  }

  protected override willUpdate(): void {
    const { wanted, counted, work } = this;
    const wants = wanted ? [{ ...wanted, within: unaskedSeconds }] : [];
    work.want(wanted?.key ?? "no classes", async () => {
      if (wanted && counted && counted.points > mostInstantPoints && !work.result(wanted))
        await new Promise((resolve) => setTimeout(resolve, chartsHeadStart));
      return { wants, background: true };
    });
  }

  private explanation(result: Timed<ClassesReply>, points: number): TemplateResult {
    const { symmetries, classes, classesWithSwap } = result;
    const isTiny = points <= this.input.limits.maxListedPoints;
    const swapped = isShort(classes)
      ? html`If black and white may swap places too, that leaves ${briefly(classesWithSwap)}.`
      : "That leaves exactly:";
    return html`<div class="stack">
      <p class="note">This board has ${plural(symmetries, "symmetry", "symmetries")}: ways to move its points, such as turning or mirroring, that keep neighbours together. Positions that differ only by one of those count once. ${isTiny ? nothing : swapped}</p>
      ${isTiny ? html`<atlas-class-gallery .input=${this.input}></atlas-class-gallery>` : nothing}
      ${
        isShort(classes)
          ? nothing
          : html`<atlas-number label="the number of different positions" .value=${classes}></atlas-number>
            <p class="note">If black and white may swap places too:</p>
            <atlas-number label="the number with colours swapped" .value=${classesWithSwap}></atlas-number>`
      }
      ${provenance(countedHere(result))}
    </div>`;
  }

  protected override render(): TemplateResult | typeof nothing {
    const { work, wanted, counted } = this;
    if (!wanted || !counted) return nothing;
    const result = work.result(wanted);
    if (result) {
      const toggle = ({ target }: Event): void => {
        this.open = (target as HTMLDetailsElement).open;
      };
      return html`<details ?open=${this.open} @toggle=${toggle}>
        <summary class="note">${briefly(result.classes)} ${result.classes === "1" ? "is" : "are"} really different, up to symmetry</summary>
        ${this.open ? this.explanation(result, counted.points) : nothing}
      </details>`;
    }
    const cost = work.costOf(wanted);
    if (work.asked || work.job.error) return jobStatus(work.job, "Counting the different ones");
    if (!cost) return html`<p class="note">${question}</p>`;
    if (!cost.fits) return tooLarge("Those that are really different cannot be counted here.", cost);
    const count = (): void => work.ask(`Counting the ${this.nameOf()} up to symmetry`, { wants: [wanted] });
    return html`<p class="note waits">${startButton(question, count)} That ${shouldTake(cost)}.</p>`;
  }
}

define("atlas-classes", Classes);
