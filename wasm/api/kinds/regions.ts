import type { ResultOf } from "../types.ts";

export interface RegionsOptions {
  neighbours?: 4 | 8;
}

export interface RegionsSolution {
  connected: boolean;
  sizes: number[];
}

export type RegionsResult = ResultOf<"regions", RegionsSolution>;

declare module "../types.ts" {
  interface Kinds {
    regions: {
      algorithm: "union-find-naive" | "union-find" | "flood-fill" | "runs";
      options: RegionsOptions;
      result: RegionsResult;
    };
  }
}
