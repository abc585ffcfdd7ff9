/** All that the playground may see of an element and ask of it. The stage, its panes and the inputs stay inside. */
import type { Look } from "../../wasm/api/link/format.ts";
import type { AnyOptions, KindSpec, Result } from "../../wasm/api/types.ts";
import type { Size } from "../canvas/cells.ts";
import type { Host, Situation } from "../contract/host.ts";
import type { Figure, KindView, View } from "../contract/kind.ts";
import type { Layer } from "../contract/scene.ts";
import type { Cause } from "../player/host.ts";
import { layersOf } from "../player/layers.ts";
import type { Opened } from "../player/opening.ts";
import type { OwnRun, ProgramRunner } from "../player/own-run.ts";
import type { Pane } from "../player/pane.ts";
import type { Cue } from "../player/playback.ts";
import type { Setup } from "../player/setup.ts";
import type { Stage } from "../player/stage.ts";
import { algorithmLabel, answerFigures } from "./parts/figures.ts";
import type { Inputs } from "./parts/panes.ts";

export interface PaneState {
  state: Pane["state"];
  error: Error | undefined;
  result: Result | null;
  /** The headline, or why there is none. */
  answer: Figure | undefined;
  algorithmLabel: string;
  options: AnyOptions;
  view: View<Size>;
  situation: Situation<Size>;
  layers: Layer[];
  look: Look;
  /** If it shows the reader's own search. */
  own: Readonly<Pick<OwnRun, "own" | "verdict">> | undefined;
}

/** The open puzzle, and how it is shown. */
export interface Shown {
  setup: Setup;
  kind: KindView;
  spec: KindSpec;
  board: Size;
  view: View<Size>;
  /** The views on offer. */
  views: View<Size>[];
  panes: PaneState[];
  /** The solution is to stay hidden. */
  challenge: boolean;
  /** What was assumed in reading the puzzle, until it changes. */
  reading: Stage["reading"];
}

export class Controller {
  /** What a kind's panels are given. Its `fail`, `refresh` and `edit` serve the page too. */
  readonly host: Host;
  readonly #stage: Stage;
  readonly #inputs: Inputs;

  constructor(stage: Stage, inputs: Inputs) {
    [this.host, this.#stage, this.#inputs] = [stage.host, stage, inputs];
  }

  /** Not to be kept across a change. Undefined until a puzzle has been opened or sketched. */
  get shown(): Readonly<Shown> | undefined {
    const stage = this.#stage;
    const { setup, kind, spec, board, view, reading } = stage;
    const stateOf = (pane: Pane, index: number): PaneState => {
      const { state, error, result, situation, work } = pane;
      const { options, view, own } = work;
      return {
        ...{ state, error, result, situation, options, view, own },
        look: stage.lookOf(index),
        algorithmLabel: algorithmLabel(stage, pane),
        get answer() {
          return answerFigures(stage, pane)[0];
        },
        get layers() {
          return layersOf(pane.scene);
        },
      };
    };
    if (!setup) return undefined;
    return {
      ...{ setup, kind, spec, board, view, reading, challenge: stage.challenge },
      get views() {
        return stage.views;
      },
      get panes() {
        return stage.panes.map(stateOf);
      },
    };
  }

  /** `opening`: another puzzle is being read. `sketched`: the board is drawn, but the core has not read it. */
  get status(): Readonly<Pick<Stage, "opening" | "sketched" | "narrow" | "error">> {
    return this.#stage;
  }

  /** Where playback is or is about to be, the steps between which it runs, and its natural pace. */
  get timeline(): Readonly<{ moment: Cue; bounds: [number, number]; pace: number | undefined }> {
    const { moment, playback } = this.#stage;
    return { moment, bounds: playback.bounds, pace: playback.pace };
  }

  /** The part of the board in view, if the reader has zoomed. */
  get area() {
    return this.#inputs.viewport.area;
  }

  /** Shows a puzzle once it has been read. If it cannot be, the current one stays. True if it was shown. */
  open(reading: Promise<Opened>, cue: Cue, cause: Cause): Promise<boolean> {
    return this.#stage.open(reading, cue, cause);
  }

  /** Shows a board with no solver, until a puzzle is opened. Undefined takes it away. */
  sketch(setup: Setup | undefined): void {
    if (setup) this.#stage.sketch(setup);
    else this.#stage.endSketch();
  }

  /** Changes the setup, and runs it again. */
  change(patch: Partial<Setup>, cause: Cause): void {
    this.#stage.change(patch, cause);
  }

  /** Changes the setup, and leaves the run and its timeline as they are. */
  note(patch: Partial<Setup>, cause: Cause): void {
    this.#stage.note(patch, cause);
  }

  cancel(): void {
    this.#stage.cancel();
  }

  /** Without a runner, an element runs no program. */
  runProgramsWith(runner: ProgramRunner): void {
    this.#stage.runner = runner;
  }

  /** Runs the reader's program as it now stands. */
  runOwn(): void {
    this.#stage.runOwn();
  }

  /** Runs the code in the puzzle's text as it now stands. */
  runRules(): void {
    this.#stage.runOwn(true);
  }

  /** For a key that was pressed outside the element. */
  pressKey(event: KeyboardEvent): void {
    this.#inputs.keyboard.elsewhere(event);
  }
}
