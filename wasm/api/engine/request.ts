/** Options as the core takes them: text, which it checks. */
import { InputError } from "../input-error.ts";
import type { Agent } from "../kinds/agents.ts";
import type { Portal } from "../kinds/path.ts";

const isPortal = (value: unknown): value is Partial<Portal> =>
  typeof value === "object" && value !== null && ("from" in value || "to" in value);
const isAgent = (value: unknown): value is Partial<Agent> =>
  typeof value === "object" && value !== null && "start" in value;

/** A point is "3,4", and several are "3,4 5,6"; a portal is "3,4>5,6=2", an agent "3,4>5,6", and two routes "3,4 3,5; 0,0". */
export function optionText(value: unknown): string {
  if (isPortal(value)) return `${value.from}>${value.to}${value.cost === undefined ? "" : `=${value.cost}`}`;
  if (isAgent(value)) return `${value.start}>${value.goal}`;
  // Any other record is a table: "1=2,9=1".
  if (value?.constructor === Object) return String(Object.entries(value).map((pair) => pair.join("=")));
  if (!Array.isArray(value)) return String(value);
  if (Array.isArray(value[0]?.[0])) return value.map(optionText).join("; ");
  if (value.length === 2 && typeof value[0] === "number") return `${value[0]},${value[1]}`;
  return value.map(optionText).join(typeof value[0] === "object" ? " " : ",");
}

export function requestText(command: string, options: object): string {
  let request = `${command}\0`;
  for (const name in options) {
    const value = (options as Record<string, unknown>)[name];
    if (value === undefined || value === null) continue;
    const text = optionText(value);
    if (text.includes("\0") || name.includes("\0")) throw new InputError(`the option ${name} holds a NUL character`);
    request += `${name}\0${text}\0`;
  }
  return request;
}

/** `maxMoves` as a flag or an attribute: `max-moves`. */
export const kebabCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
export const camelCase = (name: string): string => name.replace(/-([a-z])/g, (_, letter) => letter.toUpperCase());
