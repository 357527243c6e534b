import { css, html, nothing, type TemplateResult } from "lit";
import { roughDuration, sentence } from "./format";
import { once } from "./once";

const holdWords = { unseen: "Worked out once it is on the screen.", paused: "Paused." };

/** As much of a job as it takes to show one. */
export interface JobState {
  status: "idle" | "running" | "done" | "stopped" | "refused" | "failed";
  fraction: number;
  secondsLeft: number | undefined;
  kept?: number;
  hold?: keyof typeof holdWords | undefined;
  error: Error | undefined;
  stop(): void;
  retry(): void;
}

export const jobStyles = css`
  .job { display: flex; align-items: center; gap: 0.9em; }
  .job > div { flex: 1; min-width: 0; }
  .job .row { justify-content: space-between; font-variant-numeric: tabular-nums; gap: 0 1em; }
  /* They keep their room, and the button can still be tabbed to, which brings its panel into view. */
  .job.unseen-work :is(progress, button) { opacity: 0; }
  .job.paused-work :is(progress, button) { visibility: hidden; }
  progress { display: block; width: 100%; height: 4px; margin-top: 0.35em; appearance: none; border: 0; border-radius: 2px; overflow: hidden; background: var(--rule); }
  progress::-webkit-progress-bar { background: var(--rule); }
  progress::-webkit-progress-value { background: var(--accent); }
  progress::-moz-progress-bar { background: var(--accent); }
  .work { min-height: var(--control); margin-top: 0.4em; }
  .offer { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 0.5em 1em; }
  .offer p { flex: 1 1 12em; }
  .why > summary { width: fit-content; padding: 0.2em 0; font: inherit; color: var(--accent); cursor: pointer; }
  .notice { padding: 0.9em 1em; border-radius: var(--radius); background: var(--sunken); overflow-wrap: anywhere; }
  .notice.failed strong { color: var(--alert); }
  .notice button { justify-self: start; }
`;

/** What went wrong and why, with a button that leads on. */
export const notice = (title: string, why: string, remedy: string, act: () => void, look = ""): TemplateResult =>
  html`<div class="notice stack ${look}" role="alert">
    <strong>${title}</strong>
    <p class="note">${sentence(why)}</p>
    <button @click=${once(act)}>${remedy}</button>
  </div>`;

export const failure = (title: string, error: Error | undefined, retry: () => void): TemplateResult =>
  notice(title, error?.message ?? "", "Retry", retry, "failed");

export const reloadAdvice = "Check your connection, then reload the page.";

/** For a script that did not arrive. A browser remembers a failed import until the page is loaded again. */
export const notLoaded = (title: string): TemplateResult =>
  notice(
    title,
    `A part of this page did not download. ${reloadAdvice}`,
    "Reload the page",
    () => location.reload(),
    "failed",
  );

/**
 * Whatever a job has to say other than its value: progress with Stop, a refusal, or a failure with Retry.
 * `doing` is a phrase such as "Counting". The host needs `jobStyles`.
 */
export function jobStatus(
  job: JobState,
  doing: string,
  resume = job.kept ? "Continue" : "Start again",
): TemplateResult | typeof nothing {
  switch (job.status) {
    case "running":
    case "stopped": {
      // One template for both, so that the button keeps the keyboard's focus.
      const running = job.status === "running";
      const { hold } = job;
      const left = hold || job.secondsLeft === undefined ? "" : `, about ${roughDuration(job.secondsLeft)} left`;
      return html`<div class="job ${hold ? `${hold}-work` : ""}">
        <div>
          <p class="row note">
            <span role="status">${hold ? holdWords[hold] : running ? `${doing}…` : "Stopped."}</span>
            <span ?hidden=${job.fraction === 0}>${Math.floor(job.fraction * 100)}%${running ? left : job.kept ? ` done${left}` : ""}</span>
          </p>
          <progress aria-label=${doing} .value=${job.fraction}></progress>
        </div>
        <button title=${doing} @click=${once(() => (running ? job.stop() : job.retry()))}>${running ? "Stop" : resume}</button>
      </div>`;
    }
    case "refused":
      return html`<p class="notice" role="alert">${sentence(job.error?.message ?? "")}</p>`;
    case "failed":
      return failure("The engine could not do this.", job.error, () => job.retry());
    default:
      return nothing;
  }
}
