type Finished<Reply> = Exclude<Reply, { status: "limit" }>;

const isFinished = <Reply extends { status?: string }>(reply: Reply): reply is Finished<Reply> =>
  reply.status !== "limit";

/** The reply of a command that ran to its end. If it met a limit, the reason is thrown. */
export function finished<Reply extends { status?: string; reason?: string }>(reply: Reply): Finished<Reply> {
  if (isFinished(reply)) return reply;
  throw new Error(reply.reason);
}
