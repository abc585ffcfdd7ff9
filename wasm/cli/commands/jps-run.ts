import { jpsCommand } from "../jps-command.ts";

export default jpsCommand("jpsRun", {
  name: "jps-run",
  summary: "Print the nodes that JPS+ takes, as CodinGame's JPS+ runtime puzzle wants them, or check yours",
});
