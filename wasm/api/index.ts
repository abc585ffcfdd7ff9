export { type Gridlight, load } from "./gridlight.ts";
export { InputError } from "./input-error.ts";
export * from "./kinds/blizzard.ts";
export * from "./kinds/cephalopod.ts";
export * from "./kinds/path.ts";
export * from "./kinds/regions.ts";
export * from "./kinds/slide.ts";
export { listMoves, type NamedMove, nameMoves } from "./kinds/slide-moves.ts";
export { toUnfox, type UnfoxBoard } from "./kinds/slide-unfox.ts";

export { decodeLink } from "./link/decode.ts";
export { encodeLink } from "./link/encode.ts";
export { type LinkState, type Look, type PaneLook, SAFE_LINK_LENGTH } from "./link/format.ts";
export type * from "./map.ts";
export { EventType, Trace, type TraceEvent } from "./trace.ts";
export { type NewEvent, TraceBuilder } from "./trace-builder.ts";
export { type TraceFault, type TraceRules, validateTrace } from "./trace-validator.ts";
export type * from "./types.ts";
