/** Time as height: the route is a line that only climbs, among the states that the search expanded. */

import { EventType } from "../../../wasm/api/trace.ts";
import { pointOf } from "../../canvas/cells.ts";
import { clamp } from "../../canvas/clamp.ts";
import type { Painter } from "../../canvas/painter.ts";
import { cssOf, mix } from "../../canvas/palette.ts";
import type { Layer, Scene } from "../../contract/scene.ts";
import { digestOf } from "../../scene/digest.ts";
import { Projection, turnable, turningControls } from "../../scene/projection.ts";
import { Clouds } from "./clouds.ts";
import { routeScene } from "./route-scene.ts";
import { canDrawBlizzards, drawBlizzards, drawSnow, type Gust, gustsAt } from "./snow.ts";
import type { ValleySituation } from "./valley.ts";
import { drawFigure, placeAt } from "./walker.ts";

/** More explored states than this are sampled. */
const MOST_DRAWN = 12_000;

/** The colour of visited cells, made strong enough for a dot. */
const exploredColour = ({ palette: { pixel } }: Painter) => cssOf(mix(pixel.visited, pixel.accent, 0.45));

/** [cell, minute] pairs, and how many states each stands for. */
function explored({ board, trace, result, algorithm }: ValleySituation) {
  const states: [cell: number, minute: number][] = [];
  let every = 1;
  if (algorithm?.steps === "layers") {
    const clouds = digestOf(Clouds, trace, board);
    const area = board.width * board.height;
    let total = 0;
    for (let minute = 0; clouds.isKept(minute); minute++) total += clouds.size(minute);
    every = Math.ceil(total / MOST_DRAWN);
    for (let minute = 0; clouds.isKept(minute); minute++) {
      const holds = clouds.at(minute);
      // A start that wanders from minute to minute keeps the samples from lining up.
      for (let cell = (minute * minute * 7919) % every; cell < area; cell += every)
        if (holds(cell)) states.push([cell, minute]);
    }
  } else {
    every = Math.ceil((result?.stats.expanded ?? 1) / MOST_DRAWN);
    for (let event = 0, expansions = 0; event < trace.length; event++) {
      if (trace.type(event) === EventType.take && expansions++ % every === 0)
        states.push([trace.cell(event), trace.cost(event)]);
    }
  }
  return { states, every };
}

export function cubeScene(situation: ValleySituation): Scene {
  const { board, result, host } = situation;
  const { width, height } = board;
  const { states, every } = explored(situation);
  const minutes = result?.answer ?? states.reduce((latest, [, minute]) => Math.max(latest, minute), 0);
  const route = routeScene(situation, minutes);
  const { path = [], arrivals = [] } = result?.solution ?? {};
  // The diagonal of the valley is horizontal, so that all height is time. A corridor is clearest from the side.
  const level = 360 - Math.ceil((Math.atan2(height, width) * 180) / Math.PI);
  const angle = turnable(host, height === 3 ? [0, 0] : [level, 28]);
  const view = () => new Projection(board, minutes, angle.now);
  const { size } = view();
  const whole = { left: 0, top: 0, right: width, bottom: height };

  function drawFloor(painter: Painter, minute: number, opacity: number): void {
    const { context } = painter;
    painter.line(view().frame(minute), "muted", 1.5 / painter.scale);
    context.transform(...view().matrix(minute));
    context.globalAlpha = opacity;
    context.fillStyle = painter.palette.css.floor;
    context.fillRect(0, 0, width, height);
    context.fillStyle = painter.palette.css.wall;
    if (minute === 0 && canDrawBlizzards(painter, whole))
      for (const [x, y] of board.sheet.find("#")) context.fillRect(x, y, 1.02, 1.02);
    context.globalAlpha = 1;
  }

  function drawExplored(painter: Painter, minute: number): void {
    const [{ context }, projection, dot] = [painter, view(), painter.atLeast(0.2, 1.5)];
    context.fillStyle = exploredColour(painter);
    context.globalAlpha = 0.7;
    for (const [cell, at] of states) {
      if (at > minute) continue;
      const [x, y] = projection.centre(pointOf(board, cell), at);
      context.fillRect(x + 0.5 - dot / 2, y + 0.5 - dot / 2, dot, dot);
    }
  }

  /** The blizzards of every minute, upright, and no larger than a minute is high. */
  function drawMaze(painter: Painter): void {
    if (width * height * minutes > MOST_DRAWN) return;
    const projection = view();
    const small = clamp(1.1 * projection.rise, 0.3, 1);
    const gusts: Gust[] = [];
    for (let at = 0; at <= minutes; at++) {
      for (const [x, y, dx, dy] of gustsAt(board, at, whole)) {
        const [from, to] = [projection.centre([x, y], at), projection.centre([x + dx, y + dy], at)];
        const direction = Math.atan2(to[1] - from[1], to[0] - from[0]);
        gusts.push([
          (from[0] + 0.5) / small - 0.5,
          (from[1] + 0.5) / small - 0.5,
          Math.cos(direction),
          Math.sin(direction),
        ]);
      }
    }
    painter.context.scale(small, small);
    drawSnow(painter, gusts, small * painter.scale);
  }

  const head = (minute: number) => view().centre(placeAt(path, minute), minute);
  /** In place of the flat drawings of the layers that every view has. */
  const raised: Record<string, Layer["draw"]> = {
    blizzards(painter, minute) {
      drawFloor(painter, minute, 0.3);
      painter.context.globalAlpha = 0.8;
      drawBlizzards(painter, board, minute, whole);
    },
    route(painter, minute) {
      if (!path.length) return;
      const [projection, walked, hair] = [view(), path.slice(0, Math.floor(minute) + 1), 1.5 / painter.scale];
      const shadow = walked.map((cell) => projection.centre(cell, 0));
      painter.line(shadow, "solution", hair, 2 * hair);
      painter.route([...walked.map((cell, at) => projection.centre(cell, at)), head(minute)]);
    },
    endpoints(painter) {
      painter.start(view().centre(board.entrance, 0));
      for (const at of arrivals.slice(0, 30)) painter.goal(view().centre(path[at], at));
    },
    walker: (painter, minute) => path.length && drawFigure(painter, head(minute)),
    clock(painter, minute) {
      const size = 12 / painter.scale;
      // On the sides that the route is furthest from: it starts on the left, and ends on the right.
      for (const at of minute > 0 ? [0, minute] : [0]) {
        const corners = view()
          .frame(at)
          .sort((a, b) => a[0] - b[0]);
        const [x, y] = corners[at ? 0 : 4];
        const style = { size, align: at ? "left" : "right", halo: true, bold: true } as const;
        painter.text(` Minute ${Math.round(at)} `, [x, y - 0.8 * size], style);
      }
    },
  };
  const layers: Layer[] = [
    {
      name: "visited",
      label: "Expanded states",
      legend: [
        {
          label: every > 1 ? `Expanded (1 in ${every} drawn)` : "Expanded",
          swatch: (painter) => painter.square([0, 0], exploredColour(painter), 0.3),
        },
      ],
      draw: drawExplored,
    },
    { name: "maze", label: "Blizzards of every minute (small valleys)", hidden: true, draw: drawMaze },
    // Here a wait is a vertical piece of the route, and has no ring.
    ...route.layers.map((layer) => ({ ...layer, legend: layer.legend?.slice(0, 1), draw: raised[layer.name] })),
  ];

  return {
    ...route,
    size,
    stepsPerSecond: Math.max(5, minutes / 8),
    layers,
    draw(painter) {
      const [base, lid] = [view().frame(0), view().frame(minutes)];
      const edges = [lid, ...base.map((corner, index) => [corner, lid[index]])];
      for (const edge of edges) painter.line(edge, "line", 1.5 / painter.scale);
      drawFloor(painter, 0, 0.45);
    },
    inspect: undefined,
    ...turningControls(angle, size),
  };
}
