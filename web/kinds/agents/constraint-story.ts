/** CBS: the constraint tree, and on the board the paths, conflict and constraints of one of its nodes. */
import { AgentsEvent, ConstraintType } from "../../../wasm/api/generated/constants.ts";
import { EventType } from "../../../wasm/api/trace.ts";
import type { Point } from "../../../wasm/api/types.ts";
import { numberOf, pointOf } from "../../canvas/cells.ts";
import type { Painter } from "../../canvas/painter.ts";
import type { Tree } from "../../contract/scene.ts";
import { countBelow, LISTED, nextTake, waitingAfter } from "../../scene/steps.ts";
import { TreePicture } from "../../scene/tree-picture.ts";
import { count, plural } from "../../scene/wording.ts";
import { type Conflict, type Constraint, ConstraintTree } from "./constraint-tree.ts";
import { colourOf } from "./drawing.ts";
import { agentList, remembered, type Story, type Telling } from "./story.ts";
import { between, cellOn, standing, type Track } from "./tracks.ts";

const CODE = [
  "root: plan each agent alone",
  "take the node of lowest cost + h",
  "  if it has no conflict: done",
  "  pick a conflict between two agents",
  "  for each of the two:",
  "    add a constraint, and replan it",
  "    same cost, fewer conflicts: bypass",
];

/** Whether two of the tracks meet on a cell, or swap through it. */
function hasConflictOn(tracks: Track[], cell: number): boolean {
  const horizon = Math.max(...tracks.map(({ length }) => length));
  for (let time = 1; time < horizon; time++) {
    const [here, ...more] = tracks.filter((track) => cellOn(track, time) === cell);
    const swaps = (other: Track) =>
      other !== here && cellOn(other, time - 1) === cell && cellOn(other, time) === cellOn(here, time - 1);
    if (more.length > 0 || (here && tracks.some(swaps))) return true;
  }
  return false;
}

export function constraintStory({ board, trace, length, card, host }: Telling): Story {
  const tree = new ConstraintTree(trace, length, board);
  const { births, takes } = tree;
  const starts = standing(board);
  const ending = trace.type(length - 1);
  const found = ending === EventType.found ? trace.node(length - 1) : -1;
  const isOpen = (node: number, step: number) => !(takes[node][0] < step) && !(node === found && step === length);
  const boundOf = (node: number) => trace.cost(births[node]) + trace.estimate(births[node]);

  /** The node that the board shows: the one pointed at, the one that a quiz asks about, or that of the last event. */
  const shownAt = remembered((step: number, part: number | undefined, quizzing: boolean) => {
    const isAsked = quizzing && step < length && trace.type(step) === EventType.take;
    const node = part ?? (step === 0 ? -1 : trace.node(isAsked ? step : step - 1));
    if (node < 0) return { node, tracks: starts, time: 0, constraints: [] };
    const take = takes[node].findLast((each) => each < step);
    const isBypassed = take !== undefined && tree.plannings[node].some((event) => event > take && event < step);
    const conflict: Conflict | undefined =
      take === undefined || isBypassed || isAsked ? undefined : tree.conflictOf(take);
    const replanned = [...tree.pathsOf(tree.plannings[node].findLast((event) => event < step) ?? births[node]).keys()];
    const focus = conflict?.agents ?? (isAsked || replanned.length === starts.length ? undefined : replanned);
    const constraints = tree
      .lineOf(node)
      .slice(1)
      .map((each) => tree.constraintOf(each));
    // Just before the two collide, so that both can be seen.
    const time = conflict ? conflict.time - (conflict.from < 0 ? 0.6 : 0.85) : 0;
    return { node, tracks: tree.tracksOf(node, step), time, focus, conflict, constraints };
  });
  const shown = (step: number, part?: number) => shownAt(Math.floor(step), part, host.quizzing);

  function inspectNode(node: number, step: number) {
    const [birth, take] = [births[node], takes[node].findLast((each) => each < step)];
    const lines = [`Node ${node}: cost ${count(trace.cost(birth))}, ${plural(trace.detail(birth), "conflict")}`];
    if (node > 0) lines.push(`Constraint: ${tree.constraintText(tree.constraintOf(node))}`);
    if (take !== undefined) lines.push(`Conflict: ${tree.conflictText(tree.conflictOf(take))}`);
    return { lines, step: (take ?? birth) + 1 };
  }

  const cellOf = (node: number) =>
    takes[node].length > 0 ? trace.cell(takes[node].at(-1) as number) : Math.max(0, trace.cell(births[node]));
  const drawn: Tree = {
    noun: "node",
    tally: (step) => `The constraint tree: ${plural(countBelow(births, step), "node")}, with their costs`,
    legend: [],
    nodeLimit: births.length,
    countAt: (step) => countBelow(births, step),
    nodeAt: (order) => order,
    parentOf: (node) => tree.parentOf(node),
    cellOf,
    nodeOn: () => -1,
    focusAt(step) {
      const { node } = shown(step);
      return { nodes: node < 0 ? [] : [node], colour: node === found && step === length ? "solution" : "current" };
    },
    looksAt: (_, step) => (node) =>
      isOpen(node, step) ? { colour: "frontier", waiting: true } : { colour: "visited" },
    labelOf: (node) => String(trace.cost(births[node])),
    inspect: inspectNode,
  };
  const picture = new TreePicture(drawn, card);

  function explain(event: number) {
    const [type, node, cost] = [trace.type(event), trace.node(event), count(trace.cost(event))];
    const left = plural(trace.detail(event), "conflict");
    if (type === EventType.start)
      return { sentence: `Planned alone, the agents cost ${cost} in all, and have ${left}.`, line: 0 };
    if (type === EventType.found)
      return { sentence: `Node ${node} has no conflict, and no open node can cost less.`, line: 2 };
    if (type === EventType.take)
      return { sentence: `In node ${node}, ${tree.conflictText(tree.conflictOf(event))}.`, line: 3 };
    if (type === AgentsEvent.merged)
      return {
        sentence: "The tree is growing fast, so one A* search over all the agents together settles it.",
        line: 2,
      };
    if (type === EventType.reach)
      return {
        sentence: `In node ${node}, ${tree.constraintText(tree.constraintOf(node))}. It costs ${cost}, and has ${left}.`,
        line: 5,
      };
    const agents = agentList([...tree.pathsOf(event).keys()]);
    return {
      sentence: `Replanning ${agents} avoids that at no cost, so node ${node} takes the bypass, and has ${left}.`,
      line: 6,
    };
  }

  function drawConstraint(painter: Painter, { type, agent, cell, begin, end }: Constraint): void {
    const [[x, y], colour] = [pointOf(board, cell), colourOf(painter, agent)];
    painter.cross([x, y], colour);
    const words = { [ConstraintType.finishAfter]: `> ${begin}`, [ConstraintType.finishBy]: `≤ ${begin}` }[type];
    const style = { size: painter.atLeast(0.32, 11), colour, bold: true, halo: true };
    if (painter.scale >= 16) painter.text(words ?? (begin === end ? `t ${end}` : `t ≤ ${end}`), [x, y - 0.5], style);
  }

  return {
    code: CODE,
    opening: "CBS plans each agent alone, and then resolves one conflict at a time.",
    legend: [
      { label: "Conflict", swatch: (painter) => painter.fault([0, 0]) },
      { label: "Constraint", swatch: (painter) => painter.cross([0, 0], colourOf(painter, 0)) },
      { label: "Open node", swatch: (painter) => painter.disc([0, 0], 0.4, "frontier") },
    ],
    stepsPerSecond: length < 60 ? 1.2 : undefined,
    explain,
    momentAt: shown,
    drawOver(painter, step) {
      const { conflict, constraints, focus } = shown(step, painter.part);
      for (const each of constraints)
        if (!focus || focus.includes(each.agent) || each === constraints.at(-1)) drawConstraint(painter, each);
      if (!conflict) return;
      const at = pointOf(board, conflict.cell);
      painter.fault(conflict.from < 0 ? at : between(at, pointOf(board, conflict.from), 0.5));
    },
    drawChart: (painter, step) =>
      picture.draw(
        painter,
        step,
        painter.pointer && painter.pointer[0] < board.width ? numberOf(board, painter.pointer) : -1,
      ),
    pick(at, step) {
      const part = picture.nodeAt(at, step);
      return part === undefined ? undefined : { cell: pointOf(board, cellOf(part)), part };
    },
    inspect(cell, step, part) {
      if (part !== undefined) return inspectNode(part, step);
      const isThere = (take: number) => take < step && trace.cell(take) === numberOf(board, cell);
      const [first, ...more] = takes
        .flat()
        .filter(isThere)
        .sort((a, b) => a - b);
      if (first === undefined) return undefined;
      return {
        lines: [`${plural(more.length + 1, "conflict")} resolved here, first in node ${trace.node(first)}`],
        step: first + 1,
      };
    },
    waiting(step) {
      const open = [...births.keys()].filter((node) => births[node] < step && isOpen(node, step));
      open.sort((a, b) => boundOf(a) - boundOf(b) || trace.detail(births[a]) - trace.detail(births[b]) || b - a);
      const text = (node: number) =>
        `Node ${node}  ${trace.cost(births[node])} + ${trace.estimate(births[node])} = ${boundOf(node)}`;
      return { label: "Open nodes", items: open.slice(0, LISTED).map(text), total: open.length };
    },
    frontierSize: (step) => waitingAfter(trace, step),
    marks: [{ step: 1, label: "The root" }],
    question(from) {
      const next = nextTake(trace, from);
      if (next === undefined || next >= length) return undefined;
      const { cell: right, from: other } = tree.conflictOf(next);
      const judge = (at: Point) => {
        const cell = numberOf(board, at);
        if (cell === right || cell === other) return "right";
        return hasConflictOn(tree.tracksOf(trace.node(next), next), cell) ? "tie" : "wrong";
      };
      return { step: next, prompt: "Pick the cell of a conflict for CBS to resolve next.", judge };
    },
  };
}
