/** Runs a figure as its element would, with no element: for its recording, its pictures and its mistakes. */
import type { InputError } from "../../wasm/api/input-error.ts";
import { Camera } from "../canvas/camera.ts";
import { COLOURS, THEMES, type Theme } from "../canvas/colours.ts";
import { paletteOf } from "../canvas/palette.ts";
import type { RunSource } from "../contract/source.ts";
import { cueOf, isOn, overlayOf, presentationOf } from "../element/attributes.ts";
import { openMarkup } from "../element/markup.ts";
import { Mistakes } from "../element/mistakes.ts";
import { answerFigures } from "../element/parts/figures.ts";
import { Picture } from "../element/picture.ts";
import { review } from "../element/review.ts";
import { aim } from "../element/scene-drawing.ts";
import { core } from "../player/installed.ts";
import { Quiz } from "../player/quiz.ts";
import { Stage } from "../player/stage.ts";
import { type Figure, markupOf } from "./figure.ts";
import { Recorder } from "./recorder.ts";

export interface Rehearsal {
  /** It has run, and stands at the figure's step. */
  stage: Stage;
  presentation: ReturnType<typeof presentationOf>;
  mistakes: InputError[];
  /** At that step. */
  svg(width: number): { svg: string; width: number; height: number };
  /** For the attribute `recording`: see Recorder. */
  recording(needed?: boolean): Promise<string | undefined>;
}

/** Rejects if the figure cannot be shown at all. The caller releases the stage. */
export async function rehearse(figure: Figure, source: RunSource = core): Promise<Rehearsal> {
  const [markup, recorder, mistakes] = [markupOf(figure), new Recorder(source), new Mistakes()];
  const { tag, link } = markup;
  const presentation = presentationOf(tag, mistakes);
  const opened = await openMarkup(markup, recorder, mistakes);
  const setup = { ...opened.setup, ...overlayOf(tag, mistakes) };
  const stage = await new Promise<Stage>((resolve, reject) => {
    const made: Stage = new Stage({ refresh() {}, changed() {}, settled: () => settle(), failed: reject }, recorder);
    const settle = () => {
      if (!setup.exam && !isOn(tag, "quiz")) return resolve(made);
      made.quiz ??= new Quiz(made);
      if (made.quiz.start()) resolve(made);
    };
    made.allowed = presentation.allowed;
    made.open(Promise.resolve({ ...opened, setup }), { ...cueOf(tag, mistakes, link), play: false });
  });
  // A scene may ask for more when it is first told of.
  for (const pane of stage.panes) answerFigures(stage, pane).map(({ value }) => value);
  await recorder.idle();
  review(markup, stage, presentation.pins, opened.optionNames, true, mistakes);
  const scheme = THEMES.indexOf(presentation.theme as Theme);
  return {
    stage,
    presentation,
    mistakes: mistakes.all,
    svg(width) {
      const framing = {
        camera: aim(new Camera(), stage),
        pins: presentation.pins,
        crop: setup.area,
        view: stage.board,
      };
      const picture = new Picture(
        stage,
        framing,
        paletteOf((name) => COLOURS[name][Math.max(scheme, 0)]),
        width,
      );
      return { ...picture.size, svg: picture.svg(stage.playback.step) };
    },
    recording: (needed) => recorder.recording(setup.kind, needed || Boolean(stage.kind.codeOf)),
  };
}
