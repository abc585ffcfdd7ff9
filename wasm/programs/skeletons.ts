/** The programs that an exercise gives a student to complete. */
import type { Language } from "./program.ts";

export const SKELETONS: Record<Language, string> = {
  javascript: `// problem.start, problem.isGoal(state), problem.estimate(state)
// problem.successors(state): a list of [next, cost]
function search(problem) {
  // Return the path as a list of states, or null.
}
`,
  python: `# problem.start, problem.is_goal(state), problem.estimate(state)
# problem.successors(state): a list of (next, cost)
def search(problem):
    """Return the path as a list of states, or None."""
`,
};
