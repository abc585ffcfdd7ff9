/** A file whose function is called, with the user's own permissions: JavaScript here, and Python by `python3`. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire, isBuiltin } from "node:module";
import { extname, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { javaScriptIn, type Surroundings } from "../../programs/javascript.ts";
import { type Language, ProgramError } from "../../programs/program.ts";
import { HARNESS, PythonTalk } from "../../programs/python.ts";
import type { Interpreter } from "../../programs/run.ts";
import { UsageError } from "../command.ts";
import { readText } from "../files.ts";

const LANGUAGES: Record<string, Language> = {
  ".js": "javascript",
  ".mjs": "javascript",
  ".cjs": "javascript",
  ".py": "python",
};
export const PYTHON = process.platform === "win32" ? "python" : "python3";
/** No bytecode files, and UTF-8 on any system. */
export const PYTHON_FLAGS = ["-B", "-X", "utf8"];

/**
 * What the program prints goes to standard error, and it has no input, so it cannot disturb the protocol. A line begins
 * each run.
 */
const OVER_PIPES = `
import os
sys.stdin.reconfigure(encoding="utf-8")
requests, replies, sys.stdout, sys.stdin = sys.stdout, sys.stdin, sys.stderr, io.StringIO()
path = sys.argv.pop()
sys.path[0] = os.path.dirname(path)
def call(request):
    print(request, file=requests, flush=True)
    return replies.readline()
while replies.readline():
    main(call, path)
    print(file=requests, flush=True)
`;

export const languageOf = (file: string): Language | undefined => LANGUAGES[extname(file).toLowerCase()];

export async function readSource(file: string): Promise<{ language: Language; source: string }> {
  const language = languageOf(file);
  if (!language) throw new UsageError(`${file} must end in .js or .py`);
  return { language, source: (await readText(file)).replace(/\r\n?/g, "\n") };
}

export interface OpenInterpreter {
  interpret: Interpreter;
  close(): void;
}

/** One process serves every run. Its pipes are UTF-8 on any system. */
function openPython(file: string): OpenInterpreter {
  const child = spawn(PYTHON, [...PYTHON_FLAGS, "-c", HARNESS + OVER_PIPES, file], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const requests = createInterface(child.stdout)[Symbol.asyncIterator]();
  const started = once(child, "spawn").then(
    () => true,
    () => false,
  );
  child.stdin.on("error", () => {});
  return {
    async interpret(routine, given) {
      if (!(await started)) throw new ProgramError(`${PYTHON} could not be started, and a Python program needs it.`);
      const session = new PythonTalk(routine, given);
      child.stdin.write("\n");
      let request = await requests.next();
      for (; request.value; request = await requests.next()) child.stdin.write(`${session.answer(request.value)}\n`);
      if (request.done)
        throw Object.assign(new ProgramError("Python ended in the middle of the program."), { wasStopped: true });
      return session.result();
    },
    close: () => child.stdin.end(),
  };
}

export function surroundingsOf(file: string): Omit<Surroundings, "setQuiet"> {
  const require = Object.assign(createRequire(file), { main: undefined });
  return {
    require,
    import: (name) => import(/* @vite-ignore */ isBuiltin(name) ? name : pathToFileURL(require.resolve(name)).href),
    meta: { url: pathToFileURL(file).href },
  };
}

/** What the program prints goes to standard error. */
function openJavaScript(file: string): OpenInterpreter {
  let isQuiet = false;
  const run = javaScriptIn({
    ...surroundingsOf(file),
    setQuiet(quiet) {
      isQuiet = quiet;
    },
  });
  return {
    async interpret(routine, given) {
      const { stdout, stderr } = process;
      const { write } = stdout;
      stdout.write = (text: string | Uint8Array) => isQuiet || stderr.write(text);
      try {
        return await run(routine, given);
      } finally {
        stdout.write = write;
      }
    },
    close() {},
  };
}

export const openInterpreter = (language: Language, file: string): OpenInterpreter =>
  (language === "python" ? openPython : openJavaScript)(resolve(file));
