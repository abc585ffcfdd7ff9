import type { ResultOf } from "../types.ts";

export interface CephalopodOptions {
  depth?: number;
}

export interface CephalopodSolution {
  depths: { depth: number; boards: number }[];
}

export type CephalopodResult = ResultOf<"cephalopod", CephalopodSolution>;

declare module "../types.ts" {
  interface Kinds {
    cephalopod: {
      algorithm: "layers" | "memo-dfs" | "hybrid" | "doubling" | "symmetric";
      options: CephalopodOptions;
      result: CephalopodResult;
    };
  }
}
