import { createReadStream, existsSync, statSync } from "node:fs";
import { decodeText } from "../api/bytes/decode.ts";
import { MAX_INPUT_BYTES } from "../api/bytes/limits.ts";
import { InputError } from "../api/index.ts";

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission was denied",
};

export const cannotWrite = (what: string, error: unknown): InputError =>
  new InputError(`cannot write ${what}: ${(error as Error).message.split(",")[0]}`);

/** With two files, an error has to say which one it is in. */
export function naming<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError && error.line) error.message = `${file}: ${error.message}`;
    throw error;
  }
}

/** As `readOperand`, decoded. */
export const readText = async (operand: string): Promise<string> => decodeText(await readOperand(operand));

/** A file's bytes, standard input for `-`, or the operand itself if it is a link. */
export async function readOperand(operand: string): Promise<Uint8Array> {
  if (/#g\d/.test(operand) && !existsSync(operand)) return Buffer.from(operand);
  const tooLarge = new InputError(`${operand} is larger than 128 MB, the limit`);
  try {
    if (operand !== "-" && statSync(operand).size > MAX_INPUT_BYTES) throw tooLarge;
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of operand === "-" ? process.stdin : createReadStream(operand)) {
      size += chunk.length;
      if (size > MAX_INPUT_BYTES) throw tooLarge;
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new InputError(`cannot read ${operand}: ${REASONS[code] ?? message}`);
  }
}
