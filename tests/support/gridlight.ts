/** The built library and command, as a user gets them. */
import { spawnSync } from "node:child_process";
import { InputError, load } from "../../dist/index.js";

export const gridlight = await load();

/** Rows written as "S.#/..G". */
export const rows = (slashed) => `${slashed.replaceAll("/", "\n")}\n`;

/** The InputError that `action` throws. */
export function refusal(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
  throw new Error("Expected an InputError, but nothing was thrown.");
}

/** An answer as answers.tsv writes it. */
export function answerOf(input, options) {
  try {
    const { status, answer } = gridlight.solve(input, options);
    return status === "solved" ? Number(answer.toFixed(5)) : status;
  } catch (error) {
    if (error instanceof InputError) return "error";
    throw error;
  }
}

export function cli(args, input = "") {
  const options = { input, encoding: "utf8", maxBuffer: 1 << 28 };
  const { status, stdout, stderr } = spawnSync(process.execPath, ["dist/cli.js", ...args], options);
  return { status, stdout, stderr };
}
