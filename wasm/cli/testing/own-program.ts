/** A file that defines `search(problem)`, run with the user's own rights: JavaScript here, and Python by `python3`. */
import { spawn } from "node:child_process";
import { Console } from "node:console";
import { once } from "node:events";
import { extname } from "node:path";
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { runJavaScript } from "../../programs/javascript.ts";
import { type Given, type Language, ProgramError, type Ran } from "../../programs/program.ts";
import { HARNESS, PythonTalk } from "../../programs/python.ts";

const LANGUAGES: Record<string, Language> = {
  ".js": "javascript",
  ".mjs": "javascript",
  ".cjs": "javascript",
  ".py": "python",
};
export const PYTHON = process.platform === "win32" ? "python" : "python3";

/** What the program prints goes to standard error, and so stays out of the talk. */
const OVER_PIPES = `
import sys
requests, sys.stdout = sys.stdout, sys.stderr
def call(request):
    print(request, file=requests, flush=True)
    return sys.stdin.readline()
main(call)
`;

export const languageOf = (file: string): Language | undefined => LANGUAGES[extname(file).toLowerCase()];

async function runPython(source: string, given: Given): Promise<Ran> {
  const talk = new PythonTalk(source, given);
  const child = spawn(PYTHON, ["-c", HARNESS + OVER_PIPES], { stdio: ["pipe", "pipe", "inherit"] });
  const [replies, requests]: [Writable, Readable] = [child.stdin, child.stdout];
  replies.on("error", () => {});
  createInterface(requests).on("line", (request) => replies.write(`${talk.answer(request)}\n`));
  await once(child, "close").catch(() => {
    throw new ProgramError(`${PYTHON} could not be started, and a Python program needs it.`);
  });
  return talk.result();
}

export async function runProgram(language: Language, source: string, given: Given): Promise<Ran> {
  if (language === "python") return runPython(source, given);
  const { console } = globalThis;
  globalThis.console = new Console(process.stderr) as typeof console;
  try {
    return await runJavaScript(source, given);
  } finally {
    globalThis.console = console;
  }
}
