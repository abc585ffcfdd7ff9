/** LNS: the group that was replanned, with its old paths beside its new ones, and the sum of costs as it falls. */
import { EventType } from "../../../wasm/api/trace.ts";
import type { Point } from "../../../wasm/api/types.ts";
import type { Painter } from "../../canvas/painter.ts";
import { countBelow, LISTED } from "../../scene/steps.ts";
import { count } from "../../scene/wording.ts";
import { drawCurve } from "./chart.ts";
import { colourOf } from "./drawing.ts";
import { lineOf } from "./layers.ts";
import { agentList, pathsIn, remembered, type Story, type Telling } from "./story.ts";
import { standing, type Track } from "./tracks.ts";

const CODE = [
  "plan = LaCAM's first plan",
  "repeat while there is time:",
  "  pick a delayed agent",
  "  add some agents that are in its way",
  "  replan them by SIPP, around the rest",
  "  if that costs less: keep it",
  "  else: put the old paths back",
];

const drawOld = (painter: Painter, line: Point[], agent: number) =>
  painter.line(line, colourOf(painter, agent), painter.atLeast(0.08, 1.5), painter.atLeast(0.12, 2.5));

export function groupStory({ board, trace, length, card }: Telling): Story {
  const starts = standing(board);
  /** By agent: the events that gave it a path, and those paths. */
  const [events, paths] = [starts.map((): number[] => []), starts.map((): Track[] => [])];
  for (let event = 0; event < length; event++) {
    for (const [agent, track] of pathsIn(trace, event)) {
      if (track.length === 0) continue;
      events[agent].push(event);
      paths[agent].push(track);
    }
  }
  const trackAt = (agent: number, step: number) => paths[agent][countBelow(events[agent], step) - 1] ?? starts[agent];
  const groupAt = (step: number) => (step > 1 ? [...pathsIn(trace, step - 1).keys()] : []);
  const isKept = (step: number) => step > 1 && trace.type(step - 1) === EventType.improve;
  const momentOf = remembered((step: number) => ({
    tracks: starts.map((_, agent) => trackAt(agent, step)),
    time: 0,
    focus: groupAt(step),
  }));

  function explain(event: number) {
    const [cost, group] = [trace.detail(event), agentList(groupAt(event + 1))];
    if (event === 0) return { sentence: `LaCAM's first plan has a sum of costs of ${count(cost)}.`, line: 0 };
    if (!isKept(event + 1))
      return { sentence: `Replanning ${group} saves nothing, so the old paths are kept.`, line: 6 };
    const saved = count(trace.detail(event - 1) - cost);
    return { sentence: `Replanning ${group} saves ${saved}, so the sum of costs is now ${count(cost)}.`, line: 5 };
  }

  const curve = {
    heading: "The sum of costs, above its lower bound",
    unit: "iterations",
    length,
    least: trace.detail(0) - trace.waiting(0),
    most: trace.detail(0),
    valueOf: (event: number) => trace.detail(event),
  };
  const sample: Point[] = [
    [-0.45, 0],
    [0.45, 0],
  ];

  return {
    code: CODE,
    opening: "LNS begins with any plan, and replans a few agents at a time.",
    legend: [{ label: "Old path", swatch: (painter) => drawOld(painter, sample, 0) }],
    stepsPerSecond: Math.max(2, length / 60),
    explain,
    momentAt: (step) => momentOf(Math.floor(step)),
    drawUnder(painter, between) {
      const step = Math.floor(between);
      for (const agent of isKept(step) ? groupAt(step) : [])
        drawOld(painter, lineOf(board, trackAt(agent, step - 1), agent + 1), agent);
    },
    drawChart: (painter, step) => drawCurve(painter, card, curve, step),
    waiting(step) {
      const costAt = (agent: number, at: number) => trackAt(agent, at).length - 1;
      const items = groupAt(step).map(
        (agent) => `Agent ${agent}: cost ${costAt(agent, step - 1)} → ${costAt(agent, step)}`,
      );
      return { label: "The group", items: items.slice(0, LISTED), total: items.length };
    },
    frontierSize: (step) => trace.waiting(Math.max(0, step - 1)),
    marks: [{ step: 1, label: "The first plan" }],
  };
}
