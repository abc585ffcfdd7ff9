// The analyzer's own types leave out its programmatic interface.
import type { Package } from "custom-elements-manifest";

declare module "@custom-elements-manifest/analyzer" {
  export const ts: {
    ScriptTarget: { Latest: number };
    createSourceFile(name: string, text: string, target: number, setParentNodes: boolean): object;
  };
  export function create(options: { modules: object[] }): Package;
}
