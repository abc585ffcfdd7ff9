/** The options that say how to read a file. They never reach the core. */
import { MAX_MAP_SIDE } from "../api/generated/constants.ts";
import { InputError } from "../api/input-error.ts";
import type { AnyOptions, OptionSpec } from "../api/types.ts";
import { shown } from "./wording.ts";

export function optionSpec(
  name: string,
  type: OptionSpec["type"],
  label: string,
  help: string,
  more: Partial<OptionSpec> = {},
): OptionSpec {
  const choices = more.choices ?? [];
  return {
    name,
    type,
    label,
    help,
    fallback: "",
    choices,
    choiceLabels: choices,
    least: 0,
    most: 0,
    algorithms: [],
    ...more,
  };
}

export const SYMBOLS = optionSpec(
  "symbols",
  "text",
  "Symbols",
  "What a grid's symbols mean, such as 'X=wall space=floor A=start B=goal ~=5'",
);
export const LEVEL = optionSpec("level", "integer", "Level", "Which of a file's grids to read, from 1; 0 joins them", {
  most: 100_000,
});
export const PAIR_ORDER = optionSpec(
  "pairOrder",
  "choice",
  "Coordinate order",
  "Whether the file gives the column or the row first",
  {
    choices: ["column-first", "row-first"],
  },
);
export const THRESHOLD = optionSpec(
  "threshold",
  "integer",
  "Darker than",
  "Pictures: a pixel darker than this is a wall",
  {
    fallback: "128",
    most: 256,
  },
);
export const CELL_SIZE = optionSpec(
  "cellSize",
  "integer",
  "Cell size",
  "Pictures: the side of one cell in pixels, or 0 to find a drawn maze's cells",
  { fallback: "1", most: MAX_MAP_SIDE },
);
export const INVERT = optionSpec(
  "invert",
  "flag",
  "Swap walls and floor",
  "Swap the walls and floor of a picture or a Tiled map",
);
export const LAYER = optionSpec("layer", "text", "Layer", "Tiled: the layer or layers whose tiles or shapes are walls");
export const TILES = optionSpec("tiles", "text", "Tiles", "Tiled: the tiles that are walls, such as 1,9-12");
export const TILESETS = optionSpec(
  "tilesets",
  "text",
  "Tilesets",
  "Tiled: the map's tilesets and templates, separated by commas, if they have moved",
);

/** Flags and attributes give text, so both that and the value itself are taken. */
export function integerOption(options: AnyOptions, { name, fallback, least, most }: OptionSpec): number | undefined {
  if (options[name] === undefined) return fallback ? Number(fallback) : undefined;
  const given = String(options[name]);
  if (/^\d+$/.test(given) && Number(given) >= least && Number(given) <= most) return Number(given);
  throw InputError.mismatch(`${shown(given)} for the option ${name}`, `a whole number from ${least} to ${most}`);
}

export function choiceOption(
  options: AnyOptions,
  { name, choices }: Pick<OptionSpec, "name" | "choices">,
): string | undefined {
  const given = options[name] === undefined ? undefined : String(options[name]);
  if (given === undefined || choices.includes(given)) return given;
  throw InputError.mismatch(`${shown(given)} for the option ${name}`, `one of: ${choices.join(" ")}`);
}

export const isInverted = (options: AnyOptions): boolean =>
  choiceOption(options, { name: INVERT.name, choices: ["true", "false"] }) === "true";

/** Of a file's several grids, the one that the option `level` names; else the first. */
export function chosenLevel<Level>(levels: Level[], options: AnyOptions): Level {
  const level = integerOption(options, LEVEL) ?? 1;
  if (level >= 1 && level <= levels.length) return levels[level - 1];
  throw InputError.mismatch(`${level} for the option level`, `one of the file's grids, from 1 to ${levels.length}`);
}

/** A picture or a tile map has no symbols. */
export function refuseSymbolOptions(options: AnyOptions, instead: string): void {
  const name = ["walls", "symbols"].find((each) => options[each]);
  if (name) throw InputError.mismatch(`the option ${name}, which is for text`, instead);
}
