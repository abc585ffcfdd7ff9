// Written by `npm run types`. wasm/bindings/constants.cpp lists what is here.

/** The events of every kind. `summary` stands for `detail` events past the trace's cap, with (cell, count) pairs as its payload. A kind numbers its own from `firstOwn`. */
export const EventType = {
  start: 0,
  take: 1,
  reach: 2,
  improve: 3,
  found: 4,
  layer: 5,
  summary: 6,
  firstOwn: 16,
} as const;

/** The events that only a path search records. */
export const PathEvent = {
  scan: 16,
  stage: 17,
  jumpPoint: 18,
  sweep: 19,
  ruledOut: 20,
  retreat: 21,
  overBound: 22,
  meet: 23,
  sight: 24,
  landmark: 25,
  bound: 26,
} as const;

/** The events that only `hpa` and `ch` record. */
export const HierarchyEvent = {
  ranks: 48,
  contract: 49,
  accesses: 50,
  unpack: 51,
  sectors: 52,
  pass: 53,
  passEnded: 54,
} as const;

/** The events that only a walk in fog, or `dstar-lite`, records. */
export const FogEvent = {
  see: 32,
  plan: 33,
  route: 34,
  walk: 35,
  raise: 36,
  restore: 37,
} as const;

/** The events of union-find. */
export const SetEvent = {
  findRoot: 16,
  shorten: 17,
  unite: 18,
  alreadyJoined: 19,
} as const;

/** `sharpen`: `astar` has begun to use a bound that follows `detail` monsters. */
export const SlideEvent = {
  sharpen: 16,
} as const;

/** The events that only Cephalopod's counts record. */
export const CephalopodEvent = {
  finish: 16,
  remember: 17,
  send: 18,
  leap: 19,
} as const;

/** The events that only the agents' searches record. */
export const AgentsEvent = {
  planned: 16,
  stuck: 17,
  revisit: 18,
  backtrack: 19,
  rejected: 20,
  merged: 21,
} as const;

/** The bits above an agent's cell in a configuration. */
export const AgentCause = {
  pushedBit: 29,
  forcedBit: 30,
} as const;

/** Of CBS. */
export const ConflictType = {
  cell: 0,
  swap: 1,
  corridor: 2,
  target: 3,
} as const;

/** Of CBS. */
export const ConstraintType = {
  cell: 0,
  move: 1,
  finishAfter: 2,
  finishBy: 3,
} as const;

/** What the core asks of a user's rules. */
export const Question = {
  start: 0,
  isGoal: 1,
  successors: 2,
  expand: 3,
  estimate: 4,
  cell: 5,
  repeat: 6,
  release: 7,
} as const;

// The types of the values on a tape.
export const NULL = 0;
export const BOOLEAN = 1;
export const NUMBER = 2;
export const WORD = 3;
export const TEXT = 4;
export const LIST = 5;
export const RECORD = 6;
export const POINTS = 7;
export const NUMBERS = 8;
export const BYTES = 9;
export const INT32S = 10;
export const FLOAT64S = 11;
export const SHAREDPOINTS = 12;

/** The size of an event, in words of 32 bits. */
export const EVENT_WORDS = 9;

/** Links point at step numbers, so it does not change. */
export const TRACE_CAP = 2000000;

/** In cells. */
export const MAX_MAP_SIDE = 8192;

/** Of a cell of a map. */
export const LEAST_COST = 0.01;

/** Of a cell of a map. */
export const MOST_COST = 10000;

/** In cells. */
export const MAX_VALLEY_SIDE = 2048;

/** In cells. */
export const MAX_SLIDE_SIDE = 128;

/** In a user's rules. */
export const MAX_MOVE_COST = 10000000000;

/** In a problem, or in a crowd. */
export const MAX_AGENTS = 10000;

/** On a slide board. */
export const MAX_PAWNS = 32;
