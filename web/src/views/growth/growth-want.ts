import { type Want, want } from "../../jobs/want";

/** The charts need no recurrence. A disk's reply keeps its own, since `goatlas-result` passes that on. */
export const growthWant = (surface: string, width: number, terms?: Pick<Want, "series">): Want<"growth"> =>
  want("growth", surface === "disk" ? { surface, width } : { surface, width, ratioOnly: true }, terms);
