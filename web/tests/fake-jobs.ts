import { vi } from "vitest";
import { Jobs } from "../src/jobs/jobs";
import { PanelWork } from "../src/jobs/panel-work";
import { Scheduler } from "../src/jobs/scheduler";
import { want } from "../src/jobs/want";

export const disk = (side, terms?) => want("count", { surface: "disk", width: side, height: side }, terms);

export const pass = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000);

/**
 * An engine on Vitest's fake clock, on which a call takes `secondsOf(request)` and reports when half done.
 * `log` has each call as it starts, and `running` those that have not ended.
 */
export function fakeEngine(secondsOf) {
  const log = [];
  const running = new Set();
  const forecast = vi.fn(async (request) => {
    const seconds = secondsOf(request);
    return { seconds, bytes: request.width > 12 ? 2 ** 30 : 1, fits: request.width < 19 };
  });
  const long =
    (name) =>
    (request, { signal, onProgress, background }) =>
      new Promise((resolve, reject) => {
        const call = { name, request, background, fail: reject, onProgress };
        log.push(call);
        running.add(call);
        const seconds = secondsOf(request);
        const timers = [
          setTimeout(() => onProgress({ fraction: 0.5, seconds: seconds / 2 }), seconds * 500),
          setTimeout(() => running.delete(call) && resolve({ ...request }), seconds * 1000),
        ];
        signal.addEventListener("abort", () => {
          timers.forEach(clearTimeout);
          running.delete(call);
          reject(new DOMException("stopped", "AbortError"));
        });
      });
  const engine = { forecast, estimateForecast: forecast, count: long("count"), estimate: long("estimate") };
  return {
    engine,
    scheduler: new Scheduler(engine),
    log,
    running,
    widths: () => log.map(({ request }) => request.width),
  };
}

/** An element, as far as a job can tell. `update` stands for its `willUpdate`. */
export function fakeHost(update = () => {}) {
  const controllers = [];
  let due = false;
  return {
    isConnected: true,
    addController(controller) {
      controllers.push(controller);
    },
    requestUpdate() {
      if (due) return;
      due = true;
      queueMicrotask(() => {
        update();
        due = false;
      });
    },
    setConnected(connected) {
      this.isConnected = connected;
      for (const controller of controllers) controller[connected ? "hostConnected" : "hostDisconnected"]();
    },
  };
}

export function fakeApp(scheduler, cap?) {
  const app = fakeHost();
  const jobs = new Jobs(scheduler, app, cap);
  app.setConnected(true);
  return { app, jobs };
}

/** A panel that wants the plan, under one topic, until `show` gives it another. */
export function fakePanel(jobs, topic, plan, gate?) {
  const panel = Object.assign(
    fakeHost(() => work.want(topic, () => plan)),
    { input: { jobs } },
  );
  const work = new PanelWork(panel, gate);
  panel.requestUpdate();
  const show = (...next) => {
    [topic, plan] = next;
    panel.requestUpdate();
  };
  return { panel, work, show };
}

export function fakeStorage() {
  const held = new Map();
  return {
    held,
    entries: async () => structuredClone([...held]),
    set: vi.fn(async (key, entry) => void held.set(key, structuredClone(entry))),
    delete: async (keys) => {
      for (const key of keys) held.delete(key);
    },
  };
}
