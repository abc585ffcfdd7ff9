declare module "built:worker" {
  /** server.ts and all that it imports, as one function that refers to nothing outside itself. */
  export default function serve(port: MessagePort): void;
}

declare module "built:solvers" {
  /** For player.js: connection.ts with the module of one kind, or of "all". */
  export const solvers: Record<string, () => Promise<typeof import("./connection.ts")>>;
}
