/** Talks to `python3` and waits for each reply, as the core's searches need. A worker thread does the talking. */
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import { ProgramError } from "../programs/program.ts";
import { PYTHON, PYTHON_FLAGS } from "./testing/own-program.ts";

/** What the code prints goes to standard error, and it has no input, so it cannot disturb the protocol. */
const OVER_PIPES = `
import io, os
replies, requests, sys.stdout, sys.stdin = sys.stdout, sys.stdin, sys.stderr, io.StringIO()
sys.path[0] = os.path.dirname(sys.argv.pop())
for request in requests:
    print(answer(request), file=replies, flush=True)
`;

interface Line {
  command: string[];
  port: MessagePort;
  /** Counts the replies. */
  signal: Int32Array;
}

/**
 * The worker. It is started from its own text, so it imports nothing. A number in place of a reply says that Python is
 * gone.
 */
function relay(): void {
  const { command, port, signal }: Line = process.getBuiltinModule("node:worker_threads").workerData;
  const child = process
    .getBuiltinModule("node:child_process")
    .spawn(command[0], command.slice(1), { stdio: ["pipe", "pipe", "inherit"] });
  const reply = (line: string | number) => {
    port.postMessage(line);
    Atomics.add(signal, 0, 1);
    Atomics.notify(signal, 0);
  };
  process.getBuiltinModule("node:readline").createInterface(child.stdout).on("line", reply);
  child.on("error", () => reply(0)).on("close", () => reply(1));
  child.stdin.on("error", () => {});
  port.on("message", (line) => child.stdin.write(`${line}\n`));
}

/** `code` defines `answer(line)`. Python ends with this process, when its input closes. */
export function openPythonPipe(code: string, file: string): (line: string) => string {
  const [{ port1, port2 }, signal] = [new MessageChannel(), new Int32Array(new SharedArrayBuffer(4))];
  const command = [PYTHON, ...PYTHON_FLAGS, "-c", code + OVER_PIPES, file];
  const workerData: Line = { command, port: port2, signal };
  new Worker(`(${relay})()`, { eval: true, workerData, transferList: [port2] }).unref();
  let [received, reply]: [number, string | number] = [0, ""];
  return (line) => {
    if (typeof reply === "string") {
      port1.postMessage(line);
      while (Atomics.load(signal, 0) === received) Atomics.wait(signal, 0, received);
      received++;
      reply = receiveMessageOnPort(port1)?.message;
    }
    if (typeof reply === "string") return reply;
    throw new ProgramError(reply ? "Python ended in the middle of the rules." : `${PYTHON} could not be started.`);
  };
}
