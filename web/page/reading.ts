/** What a file, a paste or a link would open as, beside the puzzle that is open. */
import type { LinkState } from "../../wasm/api/link/format.ts";
import type { AnyOptions, Input, KindSpec } from "../../wasm/api/types.ts";
import { type Intake, importPuzzle, optionsWithKind } from "../../wasm/import/importer.ts";
import { type CoreCall, runInSlices } from "../../wasm/import/steps.ts";
import type { KindStudio } from "../contract/studio.ts";
import { core, kindView } from "../player/installed.ts";
import { type Opened, openLink, openText } from "../player/opening.ts";
import type { Cue } from "../player/playback.ts";
import { isRule, type Setup } from "../player/setup.ts";

export interface Reading extends Opened, Pick<Intake, "legend"> {
  cue: Cue;
}

interface Current {
  setup: Setup;
  spec: KindSpec;
  studio: KindStudio;
}

export const cueOfLink = ({ step, range, stepCount }: Omit<LinkState, "text"> = {}): Cue => ({
  step,
  range,
  stepCount,
  play: step === undefined,
});

export async function openUntrustedLink(link: LinkState): Promise<Opened> {
  const opened = await openLink(link);
  opened.setup.unconfirmed = true;
  return opened;
}

/** The rules and limits of the last puzzle are its own, and do not follow to this one. */
function withAlgorithms(setup: Setup, current: Current): Setup {
  const { kind, options, compare, view, own } = current.setup;
  if (setup.kind !== kind) return setup;
  const { views, parse } = kindView(kind);
  const board = parse(setup.text);
  if (views.some((each) => each.preferred && each.applies?.(board, setup.options))) return setup;
  const chosen = Object.fromEntries(Object.entries(options).filter(([name]) => !isRule(current.spec, name)));
  return {
    ...setup,
    options: { ...chosen, ...setup.options },
    compare,
    view,
    own: own?.form === "log" ? undefined : own,
  };
}

const askCore = async (call: CoreCall) => (await core.run({ ...call, traced: false })).reply;

/** In slices, so that the page stays alive. Rejects with InputError, or with the Question of an input that has several readings. */
export const importInput = (input: Input, options: AnyOptions): Promise<Intake> =>
  runInSlices(importPuzzle(input, options, "read"), askCore);

/** Without showing it. A puzzle of the open kind keeps the algorithms that were chosen. */
export async function readIntake(intake: Intake, current: Current): Promise<Reading> {
  const { notes, link, legend, attachments } = intake;
  if (link) return { ...(await openUntrustedLink(link)), cue: cueOfLink(link) };
  const spelling = {
    command: "read",
    text: intake.text,
    attachments,
    options: { kind: "regions" },
    traced: false,
  } as const;
  const text = attachments ? (await core.run(spelling)).reply.text : intake.text;
  const first = await openText(text, optionsWithKind(intake));
  const adopted = intake.options.kind === undefined && current.studio.adopts?.includes(first.setup.kind);
  const { setup } = adopted ? await openText(first.setup.text, { kind: current.setup.kind }) : first;
  return { setup: withAlgorithms(setup, current), notes: [...notes, ...first.notes], cue: { play: true }, legend };
}
