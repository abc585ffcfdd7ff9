import { jpsCommand } from "../jps-command.ts";

export default jpsCommand("jpsRun", {
  name: "jps-run",
  summary: "Print the nodes that JPS+ expands, for CodinGame's JPS+ runtime puzzle, or check yours",
});
