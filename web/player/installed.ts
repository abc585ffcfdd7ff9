/**
 * The kinds that this page can show, and the solver of each. A page may have several scripts, each with kinds of its own,
 * so the list lives on the global object; the first script's element serves them all.
 */
import { InputError } from "../../wasm/api/input-error.ts";
import type { Catalogue } from "../../wasm/api/types.ts";
import type { KindView } from "../contract/kind.ts";
import type { RunRequest, RunSource } from "../contract/source.ts";
import type { OwnRun } from "./own-run.ts";

export interface Installation {
  kinds: KindView[];
  /** `hold` keeps it alive, and returns the way to let go. */
  solver: RunSource & { hold?(): () => void };
  /** Only where the solver has the judge. */
  OwnRun?: typeof OwnRun;
  /** player.js starts with neither `kinds` nor `OwnRun`. `load` adds one of these kinds, and `OwnRun` if it is `judged`. */
  later?: { names: string[]; load(kind: string, judged: boolean): Promise<void> };
}

const KEY = Symbol.for("gridlight.installations.1");
const page: typeof globalThis & { [KEY]?: { list: Installation[]; events: EventTarget } } = globalThis;
page[KEY] ??= { list: [], events: new EventTarget() };
const { list, events } = page[KEY];

/** The puzzle may be for a script that is yet to arrive. */
export class MissingKind extends InputError {}

const namesIn = ({ kinds, later }: Installation) => later?.names ?? kinds.map(({ name }) => name);
const having = (name: unknown) => list.find((each) => namesIn(each).includes(String(name).toLowerCase()));

/** Where two have a kind, the one with more kinds serves it, so that fewer solvers start. */
export function install(installation: Installation): void {
  list.push(installation);
  list.sort((a, b) => b.kinds.length - a.kinds.length);
  events.dispatchEvent(new Event("install"));
}

export const onInstall = (listener: () => void, signal: AbortSignal): void =>
  events.addEventListener("install", listener, { signal });

const inUse = () => list.filter((each) => namesIn(each).some((name) => having(name) === each));
export const kindNames = (): string[] => [...new Set(list.flatMap(namesIn))];

function installationOf(name: unknown): Installation {
  const found = having(name);
  if (found) return found;
  const [given, expected] = [`the kind "${name}"`, `one of: ${kindNames().toSorted().join(" ")}`];
  const remedy = `Each kind needs its own script, or ${name === "agents" ? "player" : "gridlight"}.js`;
  throw new MissingKind(`found ${given}, expected ${expected}. ${remedy}`, { found: given, expected });
}

export async function loadKind(name: string, judged = false): Promise<KindView> {
  await installationOf(name).later?.load(name.toLowerCase(), judged);
  return kindView(name);
}

/** Once it has been loaded. */
export const kindView = (name: string): KindView =>
  installationOf(name).kinds.find((kind) => kind.name === name.toLowerCase()) as KindView;

export const ownRunOf = (kind: string): Installation["OwnRun"] => installationOf(kind).OwnRun;

export function holdSolvers(): () => void {
  const held = list.map(({ solver }) => solver.hold?.());
  return () => {
    for (const letGo of held) letGo?.();
  };
}

/** With no kind named, each solver says how strongly one of its kinds claims the text. */
async function solverFor({ text, options }: RunRequest): Promise<RunSource> {
  if (options.kind !== undefined) return installationOf(options.kind).solver;
  const solvers = inUse().map(({ solver }) => solver);
  if (solvers.length === 1) return solvers[0];
  const claim = (solver: RunSource) =>
    solver.run({ command: "detect", text, options, traced: false }).then(
      ({ reply }) => reply.precedence ?? Infinity,
      () => Infinity,
    );
  const claims = await Promise.all(solvers.map(claim));
  return solvers[claims.indexOf(Math.min(...claims))];
}

/** By kind, for one whose text holds code: what runs its commands in the playground. Reading it runs no code. */
export const sandboxes = new Map<unknown, Pick<RunSource, "run">>();

/** Our own solvers, as one source of runs. */
export const core: RunSource = {
  async catalogue(kind) {
    const asked = kind === undefined ? inUse() : [installationOf(kind)];
    const all: Catalogue[] = await Promise.all(asked.map(({ solver }) => solver.catalogue(kind)));
    return { options: all[0].options, kinds: all.flatMap(({ kinds }) => kinds) };
  },
  async run(request, hooks) {
    try {
      const sandbox = !["read", "detect"].includes(request.command) && sandboxes.get(request.options.kind);
      return await (sandbox || (await solverFor(request))).run(request, hooks);
    } catch (error) {
      // Another script's solver has an InputError class of its own.
      const { name, reason } = error as InputError;
      throw name === "InputError" && !(error instanceof InputError)
        ? new InputError(reason, error as InputError)
        : error;
    }
  },
};
