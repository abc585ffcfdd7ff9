/** The WebAssembly modules that a build makes, and where their files are. */
import { resolve } from "node:path";

/** With GRIDLIGHT_QUICK set, one module stands for all. Its link skips Binaryen's optimiser and keeps function names. */
export const quick = Boolean(process.env.GRIDLIGHT_QUICK);

export const MODULE_FOLDER = "build/wasm";
export const FIGURES_FOLDER = "build/figures";

/** The entries for games. Each is a file of that name in wasm/api/, with a module that wasm/bindings/CMakeLists.txt defines. */
export const GAME_ENTRIES = ["path", "hierarchies", "crowd"];

/** By kind, the module that player.js loads, where it has more than that of the kind's own script. */
export const PLAYER_SOLVERS: Record<string, Variant> = { path: "figure_path_extended" };

/** The whole module; that of an entry for games; or that of one kind's script, which has only the commands that figures use. */
export type Variant = "module" | `game_${string}` | `figure_${string}`;

export const isSmall = (variant: Variant): boolean => !quick && variant !== "module";

export const compiledFile = (variant: Variant, extension: "cjs" | "wasm" | "deflated"): string =>
  resolve(isSmall(variant) ? FIGURES_FOLDER : MODULE_FOLDER, `${quick ? "quick" : variant}.${extension}`);

/** The module of `gridlight.js` or `gridlight-KIND.js`. */
export const variantOfScript = (name: string): Variant => `figure_${/^gridlight-(.*)/.exec(name)?.[1] ?? "all"}`;
