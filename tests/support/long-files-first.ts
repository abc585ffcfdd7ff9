import { BaseSequencer } from "vitest/node";

/** Vitest takes a file's size for its length, and these are short files that run long. Begun late, one would end alone. */
const LONG = ["browser/other-browsers", "package/package", "library/", "browser/own-search", "browser/"];

const rankOf = ({ moduleId }) => [...LONG, ""].findIndex((words) => moduleId.includes(`/tests/${words}`));

export class LongFilesFirst extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).toSorted((a, b) => rankOf(a) - rankOf(b));
  }
}
