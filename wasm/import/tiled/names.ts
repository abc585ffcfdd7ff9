/** What the names and properties of layers, tiles and objects say, as games use them. */
import type { Properties } from "./tile-map.ts";

const COLLIDING = /colli[sd]/;
const WALL_LIKE = /colli[sd]|wall|block|obstacle|solid|impassable|unwalkable/;
const NEGATED = /(^| )(no|non|not|without|un) ?(colli[sd]|wall|block|obstacle|solid)|(collision|wall)less|wallpaper/;
const SOLID_PROPERTY =
  /^((is|has|ge|can) ?)?(collides?|collision|collidable|collider|solid|wall|block|blocked|blocking|blocks|obstacle|impassable|unwalkable)$/;
const OPEN_PROPERTY = /^((is|can) ?)?(walkable|passable|walk)$/;

/** "noCollision_2" is "no collision 2". */
const wordsOf = (name: string) =>
  name
    .slice(-200)
    .replace(/(?<=[a-z])(?=[A-Z])|[^A-Za-z\d]+/g, " ")
    .trim()
    .toLowerCase();

export const isNamedForWalls = (name: string): boolean => WALL_LIKE.test(wordsOf(name)) && !NEGATED.test(wordsOf(name));

export const isNamedForCollision = (name: string): boolean => COLLIDING.test(wordsOf(name)) && isNamedForWalls(name);

/** Whether a property says that its owner is solid, and which; nothing if none says either way. */
export function solidityOf(properties: Properties): { isSolid: boolean; property: string } | undefined {
  for (const [property, value] of properties) {
    if (value === "") continue;
    const isOn = !/^(false|0|no|none)$/i.test(value);
    if (SOLID_PROPERTY.test(wordsOf(property))) return { isSolid: isOn, property };
    if (OPEN_PROPERTY.test(wordsOf(property))) return { isSolid: !isOn, property };
  }
  return undefined;
}

/** How surely a name is that of the player's start: 0 if it is not. */
export function startRank(name: string): number {
  const words = wordsOf(name);
  if (/enem|monster|npc|mob\b|boss|item|coin|chest/.test(words)) return 0;
  return (/\b(player|hero)/.test(words) ? 2 : 0) + (/\b(spawn|start|entrance|entry)/.test(words) ? 1 : 0);
}

export const goalRank = (name: string): number =>
  /\b(goal|exit|finish|end|target|destination)\b/.test(wordsOf(name)) ? 1 : 0;

/** What a platform game's player stands on. */
export const isNamedForPlatforms = (name: string): boolean => /\b(platforms?|ledges?)\b/.test(wordsOf(name));

/** As shapes it is stood on, and as tiles walked over. */
export const isNamedForGround = (name: string): boolean => /\b(ground|terrain|floor)s?\b/.test(wordsOf(name));

export const isNamedForScenery = (name: string): boolean =>
  /\b(sky|clouds?|back ?(ground|drop)s?|bg|parallax|deco[a-z]*|shadows?|ocean|sea)\d*\b/.test(wordsOf(name));
