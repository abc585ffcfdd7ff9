/** Starts Pyodide from bytes that the page has fetched, since the sandbox itself can fetch nothing. */
import type { loadPyodide } from "pyodide";
import { ProgramError } from "../../../wasm/programs/program.ts";
import { HARNESS, PythonTalk } from "../../../wasm/programs/python.ts";
import { RULES_HARNESS } from "../../../wasm/programs/python-rules.ts";
import type { Interpreter } from "../../../wasm/programs/run.ts";

/** What CPython prints when it cannot go on. */
const CRASH_REPORT = "Stack (most recent call first)";

/** Recursion through C, as through `functools.cache`, fills the browser's stack before Python's own limit is met. */
function crashOf(error: unknown, stack: string): ProgramError {
  const isTooDeep = /call stack|recursion/i.test(String(error));
  const message = isTooDeep
    ? "RecursionError: maximum recursion depth exceeded"
    : "Python ended in the middle of the program.";
  return new SpentError(message, Number(/"(?:program|rules)\.py", line (\d+)/.exec(stack)?.[1]) || undefined);
}

/** After this, the interpreter can run nothing more. */
export class SpentError extends ProgramError {}

export interface Python {
  interpret: Interpreter;
  /** Gives a line to the harness of a puzzle's rules. */
  askRules(line: string): string;
  /** The rules have brought the interpreter down. */
  isSpent: boolean;
}

export async function startPython(files: Record<string, ArrayBuffer>, print: (text: string) => void): Promise<Python> {
  const moduleOf = (name: string) =>
    // The bundler would take a written import() for its own.
    new Function("url", "return import(url)")(
      URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" })),
    );
  self.fetch = async (address) => {
    const name = String(address).split("/").at(-1) as string;
    return new Response(files[name], { headers: { "Content-Type": name.endsWith(".wasm") ? "application/wasm" : "" } });
  };
  const load: typeof loadPyodide = (await moduleOf("pyodide.mjs")).loadPyodide;
  const pyodide = await load({
    indexURL: "https://python.invalid/",
    packageBaseUrl: "https://python.invalid/",
    createPyodideModule: (await moduleOf("pyodide.asm.mjs")).default,
    lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
    stdin: () => null,
  });
  const decoder = new TextDecoder();
  let stack = "";
  const write = (bytes: Uint8Array) => {
    const text = decoder.decode(bytes, { stream: true });
    if (stack || text.startsWith(CRASH_REPORT)) stack += text;
    else print(text);
    return bytes.length;
  };
  pyodide.setStdout({ write, isatty: true });
  pyodide.setStderr({ write, isatty: true });
  // WebKit ends a worker only while it runs JavaScript. To look for interrupts, even an endless loop keeps calling some.
  pyodide.setInterruptBuffer(new Uint8Array(1));
  pyodide.runPython(HARNESS);
  const rules = pyodide.toPy({});
  pyodide.runPython(RULES_HARNESS, { globals: rules });
  const answer = rules.get("answer");
  const interpret: Interpreter = async (course, given) => {
    const talk = new PythonTalk(course, given);
    stack = "";
    try {
      pyodide.globals.get("main")(talk.answer);
    } catch (error) {
      throw crashOf(error, stack);
    }
    return talk.result();
  };
  const python: Python = {
    interpret,
    isSpent: false,
    askRules(line) {
      try {
        return answer(line);
      } catch (error) {
        python.isSpent = true;
        throw crashOf(error, stack);
      }
    },
  };
  return python;
}
