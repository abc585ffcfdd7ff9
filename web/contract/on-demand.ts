/** A module that player.js leaves out until it is needed. */

export interface Part<Module> {
  /** Undefined until it has been loaded. */
  now: Module | undefined;
  load(): Promise<Module>;
}

/**
 * Write it as `onDemand(() => import("./file.ts"))`, word for word. Every other bundle turns that into a plain import
 * (wasm/toolchain/whole-parts.ts), and so has the part from the start.
 */
export function onDemand<Module>(load: () => Promise<Module>): Part<Module> {
  const part: Part<Module> = {
    now: undefined,
    async load() {
      part.now ??= await load();
      return part.now;
    },
  };
  return part;
}
