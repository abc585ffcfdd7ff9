/** The texts that the core reads by itself, and that must reach it as they are. */
import { LEAST_LAID_OUT } from "./layout.ts";
import { filled, isBlank, isSpacedOut, type Line } from "./lines.ts";
import { numbersIn } from "./size-lines.ts";

const GLANCE = 4096;

const COMMENTS = /^[ \t]*; .*/gm;
const PLAIN_MAP = /^[.#SGE1-9<>^v\r\n]*$/;
const PLAIN_STARTS = [
  // A valley, a slide board and a Cephalopod game, as they are written. Solving one can take less time than a closer look.
  /^#\.#+\r?\n#\.*[<>^v][.<>^v]*#\r?\n/,
  /^(?=\+-)(?=[^F]*F)(?=[^o]*o)[-+|<>^v .#FMo\r\n]*$/,
  /^(?:# .*\r?\n)*\d\d?(?:\r?\n[0-6] [0-6] [0-6]){3}\s*$/,
  PLAIN_MAP,
  /^[01\r\n]*$/,
  /^\s*type\s+octile\b/i,
  // A matrix with no empty field. A size above it would hold another digit, or leave the core with a ragged row.
  /^(?:[01](?:, ?|[; \t]|\r?\n|$))*$/,
];

/**
 * Whether the text starts as a plain map, another kind's puzzle, a matrix of 0 and 1 or a Moving AI map does. If the
 * core then takes it, it has read it rightly, and none of the readers here has had to go through a map of millions of cells.
 */
export function startsPlainly(text: string): boolean {
  const head = text.slice(0, GLANCE);
  const rows = head.includes(";") ? head.replace(COMMENTS, "").trimStart() : head;
  if (PLAIN_STARTS.some((start) => start.test(rows))) return true;
  // A large one is spared even under a title, in a code fence, or with spaces round its rows.
  const bare = text.length > GLANCE && rows.includes(".") ? rows.split(/[\r\n]+/).map((row) => row.trim()) : [""];
  const body = bare.slice(/\p{Ll}{3}|```/u.test(bare[0]) ? 1 : 0).join("");
  return body !== "" && PLAIN_MAP.test(body);
}

const withoutBlanks = (text: string) => text.replace(/[ \t]+/g, "");
const count = (text: string, symbols: RegExp) => text.length - text.replace(symbols, "").length;
const textsOf = (lines: Line[]) => filled(lines).map(({ text }) => text.trim());

/** The index of the line `type octile`, or -1. */
export function findMovingAiHeader(lines: Line[]): number {
  const heads = lines.slice(0, 40).filter((line) => !isBlank(line));
  const header = heads.slice(0, 2).find(({ text }, index) => {
    return (
      /^\s*type\s+octile/i.test(text) ||
      (/^\s*type\b/i.test(text) && /^\s*(height|width)\s/i.test(heads[index + 1]?.text))
    );
  });
  return header ? lines.indexOf(header) : -1;
}

export const isScenario = (lines: Line[]): boolean =>
  /^version\s*\d[\d.]*$/i.test(textsOf(lines.slice(0, 40))[0] ?? "");

/** CodinGame's two inputs, sound or broken. Rows under their height and width, in that order, are not theirs. */
export function isCodinGameInput(lines: Line[]): boolean {
  const [header, ...rows] = filled(lines);
  const size = header && /^[\d\s]+$/.test(header.text) ? numbersIn(header) : undefined;
  if (size?.length !== 2 || rows.length === 0) return false;
  const fields = (index: number) => rows[index]?.text.trim().split(/\s+/, 12).length;
  if (numbersIn(rows[0])?.length === 4 && (fields(1) ?? 1) === 1 && (fields(2) ?? 10) !== size[0]) return true;
  if (fields(1) === 1 && fields(2) === 10 && fields(0) !== 2) return true;
  const cells = rows.map(({ text }) => withoutBlanks(text));
  const isTurned = size[0] !== size[1] && size[0] === rows.length && size[1] === cells[0].length;
  const foreign = cells.reduce((sum, row) => sum + row.replace(/[.#]+/g, "").length, 0);
  const isMistyped = foreign === 1 && !cells.some((row) => /[\dSGE]/i.test(row));
  return !isTurned && (foreign === 0 || isMistyped) && hasNoFloorOfSpaces(rows);
}

export function isCephalopod(lines: Line[]): boolean {
  const [depth, ...rows] = textsOf(lines).filter((text) => text[0] !== "#");
  if (rows.length === 0 || rows.length > 6 || !/^-?\d\w*$/.test(depth)) return false;
  const dice = rows.map(withoutBlanks).filter((row) => row.length === 3 && count(row, /\d/g) >= 2);
  if (2 * dice.length <= rows.length) return false;
  if (depth.length < 3 || rows[0] !== withoutBlanks(rows[0])) return true;
  return rows.length === 3 && depth[0] !== "0" && [depth, ...rows].every((row) => /^\d+$/.test(row));
}

export function isValley(lines: Line[]): boolean {
  const rows = textsOf(lines).map(withoutBlanks);
  const holes = [rows[0], rows[rows.length - 1]].map((wall) => (wall.includes("#") ? count(wall, /[^#]/g) : Infinity));
  if (Math.min(...holes) > 2 || !rows.some((row) => /[<>^vV]/.test(row)) || !hasNoFloorOfSpaces(lines)) return false;
  return holes.includes(1) || rows.every((row) => /^[#.<>^vVSEse234]+$/.test(row));
}

/** A board with a fox and at most a slip or two; or one that is being typed, and has a monster or a goal so far. */
export function isSlideBoard(lines: Line[]): boolean {
  const rows = textsOf(lines.slice(0, 512)).map((text) => withoutBlanks(text.slice(0, 512)));
  const cells = rows.join("");
  const foreign = count(cells, /[^.#ofm]/gi);
  if (/s/i.test(cells) || !(cells.includes("o") || hasNoFloorOfSpaces(lines))) return false;
  // Inside a wall, and with no goal to slide to, one F is a maze's finish.
  const isWalled = [rows[0], rows[rows.length - 1]].every((row) => count(row, /[^#]/g) <= 1);
  if (isWalled && cells.length >= LEAST_LAID_OUT && !cells.includes("o") && count(cells, /f/gi) === 1) return false;
  if (new Set(cells.match(/[^.#ofm]/gi)).size > 3) return false;
  if (/f/i.test(cells)) return foreign <= 1 + cells.length / 50 && 2 * foreign < cells.length;
  return foreign === 0 && (/m/i.test(cells) || count(cells, /o/gi) === 1);
}

/** A lattice with pawns on it, or with a goal and nothing but a slide board's cells. A start makes it a maze. */
export function isSlideLattice(lines: Line[]): boolean {
  const rows = textsOf(lines);
  if (!rows.slice(0, 2).some((row) => row.includes("+-"))) return false;
  // A frame has posts only at its corners.
  if (rows.length >= 3 && [rows[0], rows[rows.length - 1]].every((row) => /-{4}/.test(row))) return false;
  const cells = rows.join("");
  // With no pawn, an O and an X are the ends of a maze.
  if (rows.length >= 3 && /x/i.test(cells) && !/[fm]/i.test(cells)) return false;
  return rows.length < 3 || (/[fmo]/i.test(cells) && count(cells, /[^-+|<>^v .#ofm]/gi) <= 1 && !/s/i.test(cells));
}

/** Whether any spaces are only padding: round the rows, or between their cells. */
function hasNoFloorOfSpaces(lines: Line[]): boolean {
  const rows = filled(lines).map(({ text }) => text);
  const trimmed = rows.map((row) => row.trim());
  const isEven = (list: string[]) => list.every((row) => row.length === list[0].length);
  const hasDots = rows.some((row) => row.includes("."));
  if (!trimmed.some((row) => /[ \t]/.test(row))) {
    return hasDots || !isEven(rows)
      ? hasDots || isEven(trimmed) || rows.every((row) => row[0] !== " ")
      : !isShifted(lines);
  }
  if (trimmed.every(isSpacedOut) && isEven(trimmed)) return true;
  if (!hasDots) return false;
  const cells = trimmed.map(withoutBlanks);
  if (!isEven(trimmed)) return isEven(cells) || trimmed.every(isSpacedOut);
  const gaps = trimmed.map((row) => row.replace(/\S/g, "."));
  return gaps.every((row) => row === gaps[0]);
}

/** Of rows of one length: whether they start in different columns, or one of them is all spaces. */
function isShifted(lines: Line[]): boolean {
  const { text: first } = lines.find((line) => !isBlank(line)) ?? lines[0];
  const rows = lines.filter(({ text }) => text.length === first.length);
  return rows.some(
    ({ text }) => text.search(/\S/) !== first.search(/\S/) || text.trim().length !== first.trim().length,
  );
}

/** The canonical text, sound or broken, with or without spaces between its cells. */
export function isPlainMap(lines: Line[]): boolean {
  const rows = textsOf(lines);
  if (!rows.every((row) => /^[.#SGEsge1-9<>^v \t]+$/.test(row))) return false;
  // Among fields, two digits are one number.
  const hasLongNumbers = rows.some(
    (row) => /[ \t]/.test(row) && /(^|\s)[\d.]*(\d\d|\d\.\d)[\d.]*(\s|$)/.test(row.slice(0, GLANCE)),
  );
  const isTable = hasLongNumbers && !rows.some((row) => /[#SGE]\S|\S[#SGE]|\.\./i.test(row));
  const hasEmptyFields = lines.some(({ text }) => /\S\t\t/.test(text.trimEnd()));
  return !isTable && !hasEmptyFields && hasNoFloorOfSpaces(lines);
}
