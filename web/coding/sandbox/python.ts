/** Starts Pyodide from bytes that the page has fetched, since the sandbox itself can fetch nothing. */
import type { loadPyodide } from "pyodide";
import type { Given, Ran } from "../../../wasm/programs/program.ts";
import { HARNESS, PythonTalk } from "../../../wasm/programs/python.ts";

export type Runner = (source: string, given: Given) => Promise<Ran>;

export async function startPython(files: Record<string, ArrayBuffer>, print: (text: string) => void): Promise<Runner> {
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
  const write = (bytes: Uint8Array) => {
    print(decoder.decode(bytes, { stream: true }));
    return bytes.length;
  };
  pyodide.setStdout({ write, isatty: true });
  pyodide.setStderr({ write, isatty: true });
  // WebKit ends a worker only while it runs JavaScript. To look for interrupts, even an endless loop keeps calling some.
  pyodide.setInterruptBuffer(new Uint8Array(1));
  pyodide.runPython(HARNESS);
  return async (source, given) => {
    const talk = new PythonTalk(source, given);
    pyodide.globals.get("main")(talk.answer);
    pyodide.runPython("import sys; sys.stdout.flush()");
    return talk.result();
  };
}
