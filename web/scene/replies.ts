import type { Limited } from "../../wasm/api/types.ts";

/** The reply of a command that ran to its end. If it met a limit, the reason is thrown. */
export function finished<Reply extends { status?: string }>(reply: Reply): Exclude<Reply, { status: "limit" }> {
  if (reply.status === "limit") throw new Error((reply as Reply & Limited).reason);
  return reply as Exclude<Reply, { status: "limit" }>;
}
