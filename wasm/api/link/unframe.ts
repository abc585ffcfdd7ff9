/** Everything needed to read a link, except the inflater. */
import { fromBase64 } from "../bytes/base64.ts";
import { inflateStream } from "../bytes/inflate-stream.ts";
import { checkSize } from "../bytes/limits.ts";
import { InputError } from "../input-error.ts";
import { JUDGED_AS } from "../judgement.ts";
import {
  checksum,
  FIRST_RUN,
  FIRST_SINGLE,
  LINK_VERSION,
  type LinkState,
  OWN_FORMS,
  type OwnSearch,
  Packing,
  SYMBOLS,
} from "./format.ts";

/** Whether the text is meant as a link or a fragment, whole or not. */
export const isLink = (text: string): boolean => /^\S*#g\d+\./.test(text.trimStart().slice(0, 4096));

const damaged = (why: string) => new InputError(`this link is damaged: ${why}. Ask for it again, or for its file.`);

function unpackTriples(packed: Uint8Array): Uint8Array {
  checkSize(packed.length * 3, "a link that unpacks to a puzzle");
  const bytes = new Uint8Array(packed.length * 3);
  let filled = 0;
  for (let i = SYMBOLS; i < packed.length; ) {
    const code = packed[i++];
    if (code < FIRST_SINGLE) {
      bytes[filled++] = packed[Math.floor(code / SYMBOLS ** 2)];
      bytes[filled++] = packed[Math.floor(code / SYMBOLS) % SYMBOLS];
      bytes[filled++] = packed[code % SYMBOLS];
    } else if (code < FIRST_RUN) {
      bytes[filled++] = packed[code - FIRST_SINGLE];
    } else {
      for (let left = code - FIRST_RUN; left >= 0 && i < packed.length; left--) bytes[filled++] = packed[i++];
    }
  }
  return bytes.subarray(0, filled);
}

const isRecord = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isText = (value: unknown) => typeof value === "string";
const isFlag = (value: unknown) => typeof value === "boolean";
const isCount = (value: unknown) => Number.isSafeInteger(value) && (value as number) >= 0;
const isNumbers = (value: unknown) => Array.isArray(value) && value.every((each) => typeof each === "number");
const isOption = (value: unknown) =>
  typeof value !== "object" || isNumbers(value) || (Array.isArray(value) && value.every(isNumbers));
const isOptions = (value: unknown) => isRecord(value) && Object.values(value).every(isOption);

const isTexts = (value: unknown) => Array.isArray(value) && value.every(isText);
const isStore = (value: unknown) => isRecord(value) && Object.values(value).every(isText);
const LOOK = { show: isTexts, hide: isTexts, numbers: isText };
const PANE: Record<string, (value: unknown) => boolean> = { ...LOOK, label: isText, view: isText };
const isPane = (value: unknown) =>
  isRecord(value) && Object.entries(value).every(([name, each]) => !Object.hasOwn(PANE, name) || PANE[name](each));

function isOwnSearch(value: unknown): boolean {
  const { form, source, judgedAs, estimates = "", entry = "" }: Partial<OwnSearch> = isRecord(value) ? value : {};
  return (
    isText(source) &&
    isText(estimates) &&
    isText(entry) &&
    OWN_FORMS.some((each) => each === form) &&
    JUDGED_AS.some((each) => each === judgedAs)
  );
}

const FIELDS: Record<Exclude<keyof LinkState, "text">, (value: unknown) => boolean> = {
  kind: isText,
  options: isOptions,
  compare: (value) => Array.isArray(value) && value.every(isOptions),
  view: isText,
  step: isCount,
  stepCount: isCount,
  range: (value) => Array.isArray(value) && value.length === 2 && value.every(isCount),
  title: isText,
  challenge: isFlag,
  automatic: isFlag,
  ...LOOK,
  panes: (value) => Array.isArray(value) && value.every(isPane),
  area: (value) => Array.isArray(value) && value.length === 4 && value.every(Number.isFinite),
  explain: isFlag,
  choices: isStore,
  progress: isStore,
  own: isOwnSearch,
  exam: isFlag,
  log: isText,
};

function readContent(content: string): LinkState {
  const headerEnd = content.indexOf("\n");
  const header: Record<string, unknown> = JSON.parse(content.slice(0, Math.max(headerEnd, 0)));
  const state: Record<string, unknown> = { text: content.slice(headerEnd + 1) };
  for (const [name, fits] of Object.entries(FIELDS)) {
    if (header[name] === undefined) continue;
    if (!fits(header[name])) throw damaged(`its ${name} is not valid`);
    state[name] = header[name];
  }
  return state as unknown as LinkState;
}

export const asLinkError = (error: unknown): InputError =>
  error instanceof InputError ? error : damaged("its content cannot be unpacked");

/** `packed` inflates to `size` bytes, which `read` takes. */
export function unframe(link: string) {
  const match = /#g(\d+)\.([\w-]*)(?:\.([0-9a-f]{8}))?/.exec(link.replace(/\s+|%(20|0a|0d|09)/gi, ""));
  if (!match) throw new InputError("this is not a Gridlight link, or it was cut short: it should hold #g1. and more");
  const [, version, data, sum] = match;
  if (Number(version) > LINK_VERSION) {
    throw new InputError(`this link was made by a newer version of Gridlight (format ${version}). Update to open it.`);
  }
  if (!sum) throw new InputError("this link was cut short, or damaged. Copy the whole link and try again.");
  if (sum !== checksum(`g${version}.${data}`)) throw damaged("its checksum does not match");
  const framed = fromBase64(data);
  if (framed[0] > Packing.triples) throw damaged("its packing is unknown");
  const size = new DataView(framed.buffer).getUint32(1, true);
  checkSize(size, "a link that unpacks to a puzzle");
  const read = (content: Uint8Array): LinkState =>
    readContent(new TextDecoder().decode(framed[0] === Packing.triples ? unpackTriples(content) : content));
  return { size, packed: framed.subarray(5), read };
}

/** As `decodeLink`, with the browser's inflater. */
export async function decodeLinkAsync(link: string): Promise<LinkState> {
  try {
    const { size, packed, read } = unframe(link);
    return read(await inflateStream(packed, size));
  } catch (error) {
    throw asLinkError(error);
  }
}
