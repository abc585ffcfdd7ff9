/** The worker in which an example runs. It is sent the module's address, and reports what that prints. */
import { inspect } from "loupe";

export type Report = { type: "line" | "error"; text: string } | { type: "clear" | "end" };

const report = (message: Report) => postMessage(message);
// loupe writes zero with a sign, as no console does.
const stylize = (text: string, style: string) => (style === "number" && text === "+0" ? "0" : text);
const shown = (value: unknown) => (typeof value === "string" ? value : inspect(value, { stylize }));

console.log = (...values) => report({ type: "line", text: values.map(shown).join(" ") });
console.clear = () => report({ type: "clear" });

addEventListener("message", ({ data }: MessageEvent<string>) =>
  import(/* @vite-ignore */ data).then(
    () => report({ type: "end" }),
    (error) => report({ type: "error", text: String(error) }),
  ),
);
