// A graph's legal share, counted or estimated, and what each of its points costs.
import type { EstimateReply, GraphReply, OfGraph } from "../../engine/index";
import type { PanelWork } from "../../jobs/panel-work";
import { type RequestOf, type Timed, type Want, want } from "../../jobs/want";
import { initialState } from "../../state/params";
import { formatShare, supportedDigits } from "../../ui/format";
import { countedHere, type Provenance } from "../../ui/provenance";
import { describeShare } from "../estimates";

export type Counted = Timed<GraphReply>;
export type GraphShare = Counted | OfGraph<EstimateReply>;

/** The job layer types a request as it is for a surface. */
export const graphWant = <Call extends Want["call"]>(
  call: Call,
  request: { graph: string } & Partial<RequestOf<Call>>,
  terms?: Pick<Want, "within" | "series" | "unless">,
): Want<Call> => want(call, request as RequestOf<Call>, terms);

export const countOf = (graph: string): Want<"count"> => graphWant("count", { graph });

/** It is needless once the graph is counted. */
export const estimateOf = (graph: string, samples = 1000): Want<"estimate"> =>
  graphWant("estimate", { graph, samples, seed: initialState.seed }, { unless: [countOf(graph)] });

/** The best that is known so far. A text of several graphs has `boards` in its place. */
export function shareOf(work: PanelWork, graph: string): GraphShare | undefined {
  const value = work.result(countOf(graph)) ?? work.result(estimateOf(graph));
  return value && !("boards" in value) ? (value as unknown as GraphShare) : undefined;
}

export const isCounted = (value: GraphShare): value is Counted => "legal" in value;

export const sourceOf = (value: GraphShare): Provenance =>
  isCounted(value) ? countedHere(value) : { kind: "estimated", ...value };

export function shareWords(value: GraphShare): string {
  if (!isCounted(value)) return describeShare(value);
  return value.share > 0 ? formatShare(value.share) : "a vanishing share";
}

/** The share that each point loses: share = (1 − loss)^points. */
export interface Loss {
  loss: number;
  interval?: [low: number, high: number];
}

/** Undefined for an estimate in which every sample was legal, or none was. */
export function lossOf(value: GraphShare): Loss | undefined {
  const fromLog = (logShare: number): number => -Math.expm1(logShare / value.points) || 0;
  if (isCounted(value)) {
    // The share may be too small for a float, but its digits are not.
    const log = (digits: string): number => Math.log(Number(`0.${digits.slice(0, 20)}`)) + digits.length * Math.LN10;
    return { loss: fromLog(value.share > 1e-300 ? Math.log(value.share) : log(value.legal) - log(value.arrangements)) };
  }
  if (value.hits === 0 || value.hits === value.samples) return undefined;
  return {
    loss: fromLog(Math.log(value.share)),
    interval: [fromLog(Math.log(value.high)), fromLog(Math.log(value.low))],
  };
}

/** With no more digits than its interval supports. */
export const lossWords = ({ loss, interval }: Loss, most = 3): string =>
  formatShare(loss, interval ? supportedDigits(loss, (interval[1] - interval[0]) / 2, most) : most);
