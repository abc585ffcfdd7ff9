import { jpsCommand } from "../jps-command.ts";

export default jpsCommand("jpsTable", {
  name: "jps-table",
  summary: "Print a map's jump table, as CodinGame's JPS+ preprocessing puzzle wants it, or check yours",
});
