/** What the rules of movement have to do with a step, in sentences. */
import type { Point } from "../../../wasm/api/types.ts";
import { samePoint } from "../../canvas/cells.ts";
import { amount } from "../../scene/wording.ts";
import { gradeOf } from "./board.ts";
import { Edge, edgeAt, groundAt, HEADINGS, SIDES } from "./layout.ts";
import { terrainOf } from "./terrain.ts";
import type { World } from "./world.ts";

const TIMES = ["", "", "twice", ..."three four five six seven eight nine".split(" ").map((word) => `${word} times`)];

const said = (...all: (string | false | 0 | undefined)[]) => all.filter((each) => typeof each === "string");

/** `paid` is what the search added for the move; what the step itself does not account for went on turning. */
export function moveRemarks(world: World, from: Point, to: Point, paid: number): string[] {
  const portal = world.portalOf(from, to);
  if (portal && Math.abs(paid - portal.cost) < 0.01)
    return [`The move is through a portal, which costs ${portal.cost}.`];
  const { board, diagonalCost, turnCost } = world;
  const [step, cost] = [world.stepOf(from, to), world.costAt(to)];
  const [terrain, side] = [
    terrainOf(gradeOf(groundAt(board, to).cost)),
    HEADINGS.findIndex((heading) => samePoint(heading, step)),
  ];
  const isDiagonal = !world.geometry.corners && side < 0;
  const turning = paid - cost * (isDiagonal ? (diagonalCost ?? Math.SQRT2) : 1);
  return said(
    !samePoint(world.imageOf(from, to), to) && "The step goes over the map's edge.",
    side >= 0 && edgeAt(board, from, side) === Edge.out && "It drops down a ledge, which cannot be climbed again.",
    isDiagonal && diagonalCost && `A diagonal step's length is ${diagonalCost}.`,
    cost !== 1 && `A step ${terrain?.where ?? "here"} costs ${TIMES[cost] ?? `${cost} times`} its length.`,
    turnCost && turning > turnCost / 4 && `Turning costs ${amount(+turning.toFixed(2))}.`,
  );
}

export function standingRemarks({ board, unitSize, geometry }: World, at: Point): string[] {
  const { arrow } = groundAt(board, at);
  const sides = (edge: number) => SIDES.filter((_, side) => edgeAt(board, at, side) === edge).join(" and ");
  return said(
    arrow >= 0 && `It can be left only ${SIDES[arrow]}wards.`,
    !!sides(Edge.wall) && `A thin wall blocks the move ${sides(Edge.wall)}.`,
    !!sides(Edge.in) && `The ledge to the ${sides(Edge.in)} cannot be climbed.`,
    unitSize > 1 && `The unit moves only where all of its ${unitSize} by ${unitSize} cells fit.`,
    geometry.corners && "A hexagon has six neighbours, all one step away.",
  );
}
