import { writeFileSync } from "node:fs";
import { kebabCase } from "../../api/engine/request.ts";

import { Exit, type Flag, printNotes, type Subcommand, UsageError } from "../command.ts";
import { cannotWrite, readText } from "../files.ts";
import { RULES_FLAG, readPuzzle } from "../rules.ts";

/** The element's attributes, besides the solver's options. */
const ATTRIBUTES: Record<string, Flag> = {
  view: { value: "NAME", help: "Which of the kind's views to show" },
  compare: { value: "PANES", help: 'More panes, as in "dijkstra; astar weight=2"' },
  step: { value: "N", help: "The step to show; the last by default" },
  show: { value: "LAYERS", help: "The layers to draw, or with + those to add, as in +coordinates" },
  hide: { value: "LAYERS", help: "Layers to leave out" },
  numbers: { value: "WHAT", help: "In each cell: cost (g), estimate (h), total (f), all or order" },
  theme: { value: "NAME", help: "light, dark or print" },
  area: { value: "X,Y,W,H", help: "The part of the board to show" },
  pins: { value: "CELLS", help: 'Badges on cells, as in "3,4 7,2=B"' },
  caption: { value: "TEXT", help: "A title" },
  quiz: { help: "Ask the reader for the cell that is expanded next" },
  challenge: { help: "Open ready to play, with the solution hidden" },
  controls: { value: "LEVEL", help: "In a tag: none, minimal, standard or full" },
  allow: { value: "WHAT", help: "In a tag: edit, play, both or none" },
  range: { value: "A-B", help: "In a tag: the steps to repeat" },
  speed: { value: "N", help: "In a tag: steps per second" },
  autoplay: { help: "In a tag: play when seen" },
  loop: { help: "In a tag: start again at the end" },
  explain: { help: "In a tag: show the pseudocode" },
  fit: { help: "In a tag: fit the height to the content (default true)" },
  playground: { value: "URL", help: 'In a tag: where "Open in Gridlight" leads, or none' },
};

function write(file: string, content: string): void {
  try {
    writeFileSync(file, content);
  } catch (error) {
    throw cannotWrite(file, error);
  }
}

export default {
  name: "figure",
  operands: "[FILE]",
  summary: "Draw a search as SVG, or write an HTML tag that plays it",
  flags: {
    rules: RULES_FLAG,
    log: {
      value: "FILE",
      help: "Show this log instead of a search, without checking it; FILE is then optional",
    },
    output: { value: "FILE", short: "o", help: "Write to this file instead of standard output" },
    tag: { help: "Write the tag, with its recording and poster" },
    script: { value: "URL", help: "With --tag: the address of player.js, for a script tag before it" },
    width: { value: "PIXELS", help: "The SVG's width (default 680)" },
    ...ATTRIBUTES,
  },
  async run({ gridlight, operands: [file], flags, options }) {
    const width = Number(flags.width ?? 680);
    if (!(width >= 100 && width <= 10_000)) throw new UsageError("--width takes a number from 100 to 10000");
    if (file === undefined && flags.log === undefined) throw new UsageError("figure takes FILE, or --log");
    if (/\.(png|gif|jpe?g|pdf)$/i.test(String(flags.output)))
      throw new UsageError(`figure writes SVG or a tag, so it cannot write ${flags.output}. Name a .svg file.`);
    const { figureOf, recordedTag, rehearseInNode } = await import("../../../web/publish/publishing.ts");
    const { scriptTagOf } = await import("../../../web/share/tag.ts");
    const given = Object.keys(ATTRIBUTES).filter((name) => flags[name] !== undefined);
    const figure = figureOf(gridlight, {
      input: file === undefined ? undefined : await readPuzzle({ flags }, file),
      options,
      attributes: Object.fromEntries(
        given.map((name) => [kebabCase(name), flags[name] === true ? "" : String(flags[name])]),
      ),
      log: typeof flags.log === "string" ? await readText(flags.log) : undefined,
    });
    const script = typeof flags.script === "string" ? `${scriptTagOf(flags.script)}\n` : "";
    const content = flags.tag
      ? `${script}${await recordedTag(gridlight, figure)}\n`
      : (await rehearseInNode(gridlight, figure)).svg(width).svg;
    if (flags.tag && !content.includes(' recording="'))
      printNotes(["This run is too long to record, so the figure will load the solver and run it again."]);
    if (typeof flags.output === "string") write(flags.output, content);
    else process.stdout.write(content);
    return Exit.ok;
  },
} satisfies Subcommand;
