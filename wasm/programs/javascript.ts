/** Runs a user's JavaScript in this very realm, so only where that is safe: in the sandbox, or as their own process. */
import type { SearchState } from "../api/judgement.ts";
import type { Point } from "../api/types.ts";
import { isSize, parametersOf, rewritten } from "./javascript-source.ts";
import {
  type Argument,
  type FunctionInfo,
  type Instruction,
  type Instructions,
  ProgramError,
  type ProgramInput,
} from "./program.ts";
import type { Interpreter } from "./run.ts";

const FILE = "program.js";

/** What the place where it runs gives a program. */
export interface Surroundings {
  require(name: string): unknown;
  import(name: string): unknown;
  /** `import.meta` */
  meta: object;
  setQuiet(isQuiet: boolean): void;
}

type Callable = (...values: unknown[]) => unknown;

/** It serves as `[row, column]`, `{ x, y }` or `{ row, col }`, whichever the program expects. */
const pointOf = ([first, second]: number[]) =>
  Object.assign([first, second], { x: first, y: second, row: first, col: second, column: second, r: first, c: second });

/** A watched row is a proxy, which `structuredClone` refuses. */
const rowsBehind = new WeakMap<object, unknown[]>();
const unwatched = (value: unknown): unknown =>
  Array.isArray(value)
    ? (rowsBehind.get(value) ?? (value.some((row) => rowsBehind.has(row)) ? value.map(unwatched) : value))
    : value;
const cloned = (value: unknown) => structuredClone(unwatched(value));

/** WebKit leaves evaluated code out of a stack's places, but gives the error a line, and then no address. */
export function lineOf(error: unknown, file = FILE): number | undefined {
  const { stack, line, sourceURL = file } = Object(error);
  return Number(new RegExp(`${file}:(\\d+)`).exec(String(stack))?.[1] ?? (sourceURL === file && line)) || undefined;
}

class Run {
  readonly #given: ProgramInput;
  readonly #surroundings: Surroundings;
  #functions = new Map<string, Callable>();
  #resize: Callable = () => {};

  constructor(given: ProgramInput, surroundings: Surroundings) {
    [this.#given, this.#surroundings] = [given, surroundings];
  }

  async execute(instruction: Instruction): Promise<unknown> {
    this.#surroundings.setQuiet("isQuiet" in instruction && Boolean(instruction.isQuiet));
    try {
      if (instruction.type === "load") return await this.#load(instruction);
      const call = this.#functions.get(instruction.name) as Callable;
      if (instruction.type === "search") return await this.#search(call, instruction);
      return instruction.type === "call" ? await this.#call(call, instruction) : this.#table(call, instruction);
    } catch (error) {
      if (error instanceof ProgramError) throw error;
      throw new ProgramError(String(error).replace(/^InputError: /, ""), lineOf(error));
    }
  }

  async #load({ source }: Instructions["load"][0]): Promise<FunctionInfo[]> {
    const [{ body, names }, module, outside] = [rewritten(source), { exports: {} }, this.#surroundings];
    const found = [...names, "search", "estimate"].map((name) => `${name}: typeof ${name} === "function" && ${name}`);
    const sized = names.filter(isSize).map((name) => `if (typeof ${name} === "number") ${name} = __sizes.${name};`);
    // biome-ignore lint/security/noGlobalEval: running the user's code is this file's job.
    const [declared, resize] = await globalThis.eval(
      `(module, exports, require, __import, __meta, structuredClone) => (async () => { ${body}\n;return [{ ${found.join(", ")} }, (__sizes) => { ${sized.join(" ")} }]; })()\n//# sourceURL=${FILE}`,
    )(module, module.exports, outside.require, outside.import, outside.meta, cloned);
    const exported =
      typeof module.exports === "function"
        ? { [module.exports.name || "default"]: module.exports }
        : { ...module.exports };
    const all = [...Object.entries(declared), ...Object.entries(exported)].filter(
      (entry): entry is [string, Callable] => typeof entry[1] === "function" && !String(entry[1]).startsWith("class"),
    );
    // A function with two names is known by `search`, or else by the first.
    const isAlias = ([name, call]: (typeof all)[number]) =>
      name !== "search" && all.find((other) => other[1] === call)?.[0] !== name;
    this.#resize = resize;
    this.#functions = new Map(all.filter((entry) => !isAlias(entry)));
    return [...this.#functions].map(([name, call]) => ({
      name,
      parameters: parametersOf(String(call), call.length),
      mentions: String(call).match(/[\w$]+/g) ?? [],
    }));
  }

  async #search(
    call: Callable,
    { data, estimates, width = 0 }: Instructions["search"][0],
  ): Promise<Instructions["search"][1]> {
    const { start, isGoal, successors, estimate, log = [] } = this.#given.problem ?? {};
    const own = estimates && (([x, y]: SearchState) => estimates[Number(y) * width + Number(x)]);
    return { returned: await call(data ?? { start, isGoal, successors, estimate: own ?? estimate }), log };
  }

  #table(call: Callable, { width, height, goals }: Instructions["table"][0]): number[] {
    return Array.from({ length: width * height }, (_, cell) => {
      const at = pointOf([cell % width, Math.floor(cell / width)]);
      return Math.min(...goals.map((goal) => Number(call(at, pointOf(goal)))));
    });
  }

  async #call(
    call: Callable,
    { values, sizes, mostReads = Infinity }: Instructions["call"][0],
  ): Promise<Instructions["call"][1]> {
    const read: Point[] = [];
    let reads = 0;
    this.#resize(sizes);
    const watched = (row: unknown[], y: number) => {
      const seen = new Uint8Array(row.length);
      const proxy = new Proxy(row, {
        get(cells, key) {
          const x = typeof key === "string" ? Number(key) : Number.NaN;
          if (++reads > mostReads) throw new ProgramError("The program does not end.");
          if (seen[x] === 0) seen[x] = Math.sign(read.push([x, y]));
          return Reflect.get(cells, key);
        },
      });
      rowsBehind.set(proxy, row);
      return proxy;
    };
    const made = (value: Argument) =>
      "grid" in value ? value.grid.map(watched) : "point" in value ? pointOf(value.point) : value.number;
    return { returned: await call(...values.map(made)), read };
  }
}

export function javaScriptIn(surroundings: Surroundings): Interpreter {
  return async (routine, given) => {
    const [run, globals] = [new Run(given, surroundings), new Set(Object.keys(globalThis))];
    try {
      let step = routine.next();
      while (!step.done) {
        step = await run.execute(step.value).then(
          (reply) => routine.next(reply),
          (error) => routine.throw(error),
        );
      }
      return step.value;
    } finally {
      // A variable that was never declared must not reach the next run.
      for (const name of Object.keys(globalThis)) if (!globals.has(name)) Reflect.deleteProperty(globalThis, name);
    }
  };
}
