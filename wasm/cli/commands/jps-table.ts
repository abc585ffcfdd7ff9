import { jpsCommand } from "../jps-command.ts";

export default jpsCommand("jpsTable", {
  name: "jps-table",
  summary: "Print a map's jump table, for CodinGame's JPS+ preprocessing puzzle, or check yours",
});
