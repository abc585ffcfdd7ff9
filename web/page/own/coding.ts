/** Loads coding.js: the editor, the sandbox and the starting programs. Other visitors never pay for it. */
import type * as Coding from "../../coding/index.ts";

export type { Coding };

declare const gridlightCoding: typeof Coding;

let loading: Promise<typeof Coding> | undefined;

export function loadCoding(): Promise<typeof Coding> {
  loading ??= new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: "coding.js" });
    script.onload = () => resolve(gridlightCoding);
    script.onerror = () => {
      loading = undefined;
      reject(new Error("The editor could not be loaded. Check the connection, and try again."));
    };
    document.head.append(script);
  });
  return loading;
}
