/** XML within limits. Nothing that it refers to, such as a DTD, is ever loaded. */
import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { MAX_DEPTH } from "../../api/bytes/limits.ts";
import { InputError, type Place } from "../../api/input-error.ts";
import { placeAt } from "../wording.ts";

const MAX_ELEMENTS = 1 << 21;

/** Where the markup that starts at `at` ends. Comments and quoted values may hold what looks like markup. */
function markupEnd(text: string, at: number): number {
  const after = (closer: string, from: number) => text.indexOf(closer, from) + 1 || text.length;
  if (text.startsWith("<!--", at)) return after("-->", at + 4);
  if (text.startsWith("<![CDATA[", at)) return after("]]>", at);
  if (text.startsWith("<?", at)) return after("?>", at);
  let end = at + 1;
  while (end < text.length && text[end] !== ">" && text[end] !== "<") {
    end = text[end] === '"' || text[end] === "'" ? after(text[end], end + 1) : end + 1;
  }
  return end;
}

/** The parser recurses and keeps every element, so both are bounded before it starts. */
function checkLimits(text: string): void {
  let [depth, elements] = [0, 0];
  for (let at = text.indexOf("<"), end = 0; at >= 0; at = text.indexOf("<", end)) {
    const refusal = (found: string, expected: string) => InputError.mismatch(found, expected, placeAt(text, at));
    end = markupEnd(text, at);
    if (text.startsWith("<!ENTITY", at)) throw refusal("an XML entity", "a map that declares none");
    if (++elements > MAX_ELEMENTS) throw refusal("too many XML tags", `at most ${MAX_ELEMENTS}, the limit`);
    if (text[at + 1] === "/") depth = Math.max(0, depth - 1);
    else if (!"!?".includes(text[at + 1]) && text[end - 1] !== "/" && ++depth > MAX_DEPTH) {
      throw refusal("XML nested too deeply", `at most ${MAX_DEPTH} levels, the limit`);
    }
  }
}

export function childrenOf(element: XmlElement, ...names: string[]): XmlElement[] {
  return element.children.filter(
    (child): child is XmlElement => child instanceof XmlElement && names.includes(child.name),
  );
}

/** `placeOf` takes an element's `start`. */
export function readXml(text: string): { root: XmlElement; placeOf(index: number): Place } {
  checkLimits(text);
  // XML allows nothing before its declaration, but a paste may have blanks there.
  const blanks = text.search(/\S/);
  const placeOf = (index: number) => placeAt(text, blanks + index);
  try {
    return { root: parseXml(text.slice(blanks), { includeOffsets: true }).root as XmlElement, placeOf };
  } catch (error) {
    if (error instanceof RangeError) throw InputError.mismatch("XML nested too deeply", `at most ${MAX_DEPTH} levels`);
    if (!(error instanceof XmlError)) throw error;
    const found = JSON.stringify(text.slice(blanks + error.pos, blanks + error.pos + 20));
    const fault = error.message.replace(/ \(line \d+, column \d+\)\n.*/s, "").slice(0, 80);
    throw InputError.mismatch(
      found === '""' ? "the end of the text" : found,
      `valid XML (${fault})`,
      placeOf(error.pos),
    );
  }
}
