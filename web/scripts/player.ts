/** The entry point of player.js. It holds the element alone, and loads a kind, a view, the editor or a solver when needed. */
import { solvers } from "built:solvers";
import type { KindView } from "../contract/kind.ts";
import type { Installation } from "../player/installed.ts";
import type { Solver } from "../solver/client.ts";
import { define } from "./define.ts";

const views = import.meta.glob<KindView>("../kinds/*/view.ts", { import: "default" });
const JUDGING = ["successors", "judge", "checkEstimates"];

const started = new Map<string, Promise<Solver>>();

/** The kind's own small solver; or the whole one, if that is needed or has been. The whole one has no agents. */
function solverFor(kind: unknown): Promise<Solver> {
  const name = String(kind) in solvers && (kind === "agents" || !started.has("all")) ? String(kind) : "all";
  const solver =
    started.get(name) ??
    Promise.all([import("../solver/client.ts"), solvers[name]()]).then(
      ([{ Solver }, { connect }]) => new Solver(connect),
    );
  started.set(name, solver);
  // A download that failed is tried again at the next edit.
  solver.catch(() => started.delete(name));
  return solver;
}

let users = 0;

const solver: Installation["solver"] = {
  hold() {
    users++;
    return () => {
      // A solver closes when its last holder lets go.
      if (--users === 0) for (const each of started.values()) each.then((running) => running.hold()(), String);
    };
  },
  catalogue: async (kind) => (await solverFor(kind)).catalogue(),
  run: async (request, hooks) =>
    (await solverFor(JUDGING.includes(request.command) ? undefined : request.options.kind)).run(request, hooks),
};

const installation: Installation = {
  kinds: [],
  solver,
  later: {
    names: Object.keys(views).map((file) => file.split("/")[2]),
    async load(name, judged) {
      const view = await views[`../kinds/${name}/view.ts`]();
      if (!installation.kinds.includes(view)) installation.kinds.push(view);
      if (judged) installation.OwnRun = (await import("../player/own-run.ts")).OwnRun;
    },
  },
};

define(installation);
