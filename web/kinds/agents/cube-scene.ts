/** Time as height: each path is a thread that only climbs, and no two threads touch. */
import type { Point } from "../../../wasm/api/types.ts";
import { pointOf } from "../../canvas/cells.ts";
import type { Colour, Painter } from "../../canvas/painter.ts";
import type { Layer, Scene } from "../../contract/scene.ts";
import { Projection, turnable, turningControls } from "../../scene/projection.ts";
import type { AgentsSituation } from "./board.ts";
import { colourOf, drawAgents, drawGoals, drawGuard } from "./drawing.ts";
import { planScene } from "./plan-scene.ts";
import { cellOn, guardAt, placeOn, tracksOf } from "./tracks.ts";

/** With more pieces of thread than this, they are not woven over and under. */
const MOST_WOVEN = 900;
/** With more than this, only some agents' threads are drawn. */
const MOST_PIECES = 12_000;

interface Thread {
  /** -1 for a guard's. */
  agent: number;
  at(time: number): Point;
}

export function scene(situation: AgentsSituation): Scene {
  const { board, result, host } = situation;
  const [plan, tracks] = [planScene(situation), tracksOf(board, result)];
  const [end, walls] = [plan.stepCount, board.width * board.height < 30_000 ? board.sheet.find("#") : []];
  const angle = turnable(host, [330, 28]);
  const view = () => new Projection(board, end, angle.now);
  const { size } = view();
  const every = Math.ceil((tracks.length * end) / MOST_PIECES) || 1;
  const threads: Thread[] = [
    ...board.guards.map((route) => ({ agent: -1, at: (time: number) => guardAt(route, time) })),
    ...tracks.map((track, agent) => ({ agent, at: (time: number) => placeOn(board, track, time) })),
  ];
  const heads = (time: number, projection = view()) =>
    tracks.map((track) => projection.centre(placeOn(board, track, time), time));

  function drawThreads(painter: Painter, now: number): void {
    const [projection, { context, part }] = [view(), painter];
    const times = [...Array.from({ length: Math.ceil(now) }, (_, time) => time), now];
    const lineOf = ({ at }: Thread, own = times) => own.map((time) => projection.centre(at(time), time));
    const colour = ({ agent }: Thread): Colour => (agent < 0 ? "muted" : colourOf(painter, agent));
    const drawn = threads.filter(({ agent }) => (agent < 0 ? painter.shows("guards") : agent % every === 0));
    const isWoven = drawn.length * end <= MOST_WOVEN;
    const width = painter.atLeast(isWoven ? 0.13 : 0.06, isWoven ? 2.2 : 1);
    context.globalAlpha = part === undefined ? 1 : 0.3;
    for (const thread of isWoven ? [] : drawn) painter.line(lineOf(thread), colour(thread), width);
    // A step at a time, from the back to the front. Each piece has a casing, which hides what passes behind it.
    for (let time = 1; isWoven && time < times.length; time++) {
      const span = times.slice(time - 1, time + 1);
      const depthOf = ({ at }: Thread) => projection.depth(at((span[0] + span[1]) / 2));
      for (const thread of drawn.toSorted((a, b) => depthOf(a) - depthOf(b))) {
        const piece = lineOf(thread, span);
        context.lineCap = "butt";
        painter.line(piece, "background", 2 * width);
        context.lineCap = "round";
        painter.line(lineOf(thread, [Math.max(0, span[0] - 0.3), ...span]), colour(thread), width);
      }
    }
    context.globalAlpha = 1;
    const pointed = threads.find(({ agent }) => agent === part);
    if (pointed) painter.route(lineOf(pointed), colour(pointed));
  }

  /** In place of the flat drawings. */
  const raised: Record<string, Layer["draw"]> = {
    goals(painter) {
      painter.context.transform(...view().matrix(0));
      painter.context.globalAlpha = 0.6;
      drawGoals(painter, tracks.length > 60 ? [] : board.agents.map(({ goal }) => goal));
    },
    paths: drawThreads,
    guards(painter, time) {
      for (const route of board.guards) drawGuard(painter, view().centre(guardAt(route, time), time));
    },
    agents(painter, time) {
      painter.line(view().frame(time), "muted", 1.5 / painter.scale);
      drawAgents(painter, heads(time));
    },
  };

  return {
    ...plan,
    ...turningControls(angle, size),
    size,
    stepsPerSecond: Math.max(3, end / 12),
    layers: plan.layers.filter(({ name }) => name in raised).map((layer) => ({ ...layer, draw: raised[layer.name] })),
    legend: every > 1 ? [{ label: `1 path in ${every} is drawn`, swatch: "line" }] : [],
    draw(painter) {
      const [{ context }, base, lid] = [painter, view().frame(0), view().frame(end)];
      for (const edge of [base, lid, ...base.map((corner, index) => [corner, lid[index]])])
        painter.line(edge, "line", 1.5 / painter.scale);
      context.transform(...view().matrix(0));
      context.fillStyle = painter.css("floor");
      context.fillRect(0, 0, board.width, board.height);
      context.beginPath();
      for (const [x, y] of walls) context.rect(x, y, 1, 1);
      [context.fillStyle, context.globalAlpha] = [painter.css("wall"), 0.45];
      context.fill();
    },
    pick([x, y], time) {
      const gaps = heads(time).map((head) => Math.hypot(head[0] + 0.5 - x, head[1] + 0.5 - y));
      const part = gaps.indexOf(Math.min(...gaps));
      if (!(gaps[part] < Math.max(0.6, size.width / 40))) return undefined;
      return { cell: pointOf(board, cellOn(tracks[part], Math.round(time))), part };
    },
    inspect: (cell, time, part) => (part === undefined ? undefined : plan.inspect(cell, time)),
    grab: undefined,
  };
}
