import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { dataPath, hasData } from "../support/data.ts";
import { cli, gridlight, refusal, rows } from "../support/gridlight.ts";
import { offeredTexts } from "../support/questions.ts";

const read = (input, options = {}) => gridlight.read(input, options).text;
const layer = (name, tiles, inside = "") =>
  `<layer name="${name}">${inside}<data encoding="csv">${tiles}</data></layer>`;
const property = (name, value) => `<properties><property name="${name}" value="${value}"/></properties>`;
const mapOf = (inside, attributes = 'orientation="orthogonal"') =>
  `<map ${attributes} width="4" height="3" tilewidth="16" tileheight="16">${inside}</map>`;
const GROUND = layer("Ground", "1,1,1,1,1,2,3,1,1,1,1,1");
const withObjects = (name, objects, attributes?) =>
  mapOf(`${GROUND}<objectgroup name="${name}">${objects}</objectgroup>`, attributes);
const SHAPE = '<objectgroup><object x="0" y="0" width="16" height="9"/></objectgroup>';

test.each([
  [property("collides", true), true],
  [property("ge_collide", true), true],
  [property("isSolid", 1), true],
  [property("walkable", false), true],
  [SHAPE, true],
  [property("collides", false) + SHAPE, false],
  [property("colour", "red"), false],
])("a tile with %s is a wall: %s", (inside, isWall) => {
  const tileset = `<tileset firstgid="1"><tile id="1">${inside}</tile><tile id="2">${property("solid", true)}</tile></tileset>`;
  expect(read(mapOf(tileset + GROUND))).toBe(rows(isWall ? "..../.##./...." : "..../..#./...."));
});

test.each([
  ["a rectangle", '<object x="15" y="1" width="33" height="30"/>', ".##./.##./...."],
  ["a thin one", '<object x="17" y="0" width="2" height="48"/>', ".#../.#../.#.."],
  ["a turned one", '<object x="32" y="0" width="32" height="16" rotation="90"/>', ".#../.#../...."],
  ["a tile, placed by its foot", '<object gid="5" x="48" y="16" width="16" height="16"/>', "...#/..../...."],
  ["an ellipse", '<object x="0" y="0" width="64" height="48"><ellipse/></object>', ".##./####/.##."],
  ["a polygon", '<object x="0" y="0"><polygon points="0,0 50,0 0,50"/></object>', "###./##../#..."],
  ["a line", '<object x="8" y="40"><polyline points="0,0 32,0 32,-16"/></object>', "..../..#./###."],
  ["one that reaches outside", '<object x="-99" y="32" width="131" height="999"/>', "..../..../##.."],
])("%s in a layer of collisions is wall", (_, object, expected) => {
  expect(read(withObjects("Collisions", object))).toBe(rows(expected));
  expect(read(withObjects("Things", object), { layer: "things" })).toBe(rows(expected));
});

test("a layer may say that it collides, and a name may say that it does not", () => {
  const trees = "0,0,0,7,0,0,0,0,0,0,0,0";
  expect(
    read(mapOf(layer("NonCollidable", "0,0,0,0,7,0,0,0,0,0,0,0") + layer("Trees", trees, property("collides", true)))),
  ).toBe(rows("...#/..../...."));
});

test("points are endpoints by their names, and the rest is named as ignored", () => {
  const point = (name, x, y) => `<object name="${name}" x="${x}" y="${y}"><point/></object>`;
  const result = gridlight.read(
    withObjects("Things", point("Enemy spawn", 8, 8) + point("PlayerSpawn", 8, 40) + point("Exit", 56, 8)),
    { tiles: "2-3" },
  );
  expect(result).toMatchObject({ kind: "path", text: rows("...G/.##./S...") });
  expect(result.notes).toContain('Ignored other objects in "Things".');
  expect(gridlight.solve(withObjects("Things", point("Spawn", 8, 8)), { tiles: 2 })).toMatchObject({
    kind: "regions",
    notes: expect.arrayContaining(["Found a start but no goal in the map."]),
  });
});

test.each([
  ["y", "odd", "odd-r", "1,1"],
  ["x", "even", "even-q", "2,0"],
])("hexagons staggered along %s, %s, are %s", (axis, index, hex, cell) => {
  const attributes = `orientation="hexagonal" staggeraxis="${axis}" staggerindex="${index}" hexsidelength="8"`;
  const { text, notes } = gridlight.read(withObjects("Things", '<object name="Start" x="32" y="20"/>', attributes), {
    tiles: 9,
  });
  expect(text).toContain(`; hex: ${hex}\n`);
  expect(notes).toContain(`The object "Start" at ${cell} is the start.`);
});

describe("a tileset in its own file", () => {
  const map = mapOf(`<tileset firstgid="2" source="art/town.tsx"/>${GROUND}`);
  const tsx = `<tileset name="town"><tile id="1">${SHAPE}</tile></tileset>`;
  const tsj = JSON.stringify({ type: "tileset", tiles: [{ id: 1, properties: [{ name: "collides", value: true }] }] });
  const expected = rows("..../..#./....");
  const folder = mkdtempSync(join(tmpdir(), "gridlight-"));
  afterAll(() => rmSync(folder, { recursive: true }));

  test("is given by its name, in either format", () => {
    expect(read(map, { tilesets: { "town.tsx": tsx } })).toBe(expected);
    expect(read(map, { tilesets: { "town.tsj": Buffer.from(tsj) } })).toBe(expected);
  });

  test("is asked for when it is missing, and named when it is broken or alone", () => {
    expect(refusal(() => read(map)).found).toMatch(/"art\/town.tsx", which may declare some, was not given/);
    expect(refusal(() => read(map, { tilesets: { "town.tsx": "<tileset>" } })).message).toMatch(
      /tileset "town.tsx".*XML/,
    );
    for (const alone of [tsx, tsj]) expect(refusal(() => read(alone)).expected).toMatch(/beside the map/);
  });

  test("is found by the command where the map says, or where the user does", () => {
    const [file, elsewhere] = [join(folder, "level.tmx"), join(folder, "town.tsj")];
    writeFileSync(file, map);
    writeFileSync(elsewhere, tsj);
    expect(cli(["export-map", file, elsewhere]).stdout).toBe(expected);
    expect(cli(["export-map", file, "--tilesets", elsewhere]).stdout).toBe(expected);
    mkdirSync(join(folder, "art"));
    writeFileSync(join(folder, "art/town.tsx"), tsx);
    expect(cli(["export-map", file]).stdout).toBe(expected);
  });
});

test.skipIf(!hasData).each([
  ["collides-property.tmj", "..#../S..../..#.."],
  ["object-collisions.tmx", ".#./.#."],
  ["no-collision-name.tmx", "..#"],
  ["infinite-island.tmx", "####/##.#/#..#/####"],
  ["warehouse.map", "..../.#../...."],
  ["ros.pgm", ".##/.##"],
  ["offset-objects.tmx", "....../..#.../..#.../......"],
  ["template.tmx", "#..#../.S.#.G/...#../...#.."],
  ["iso-tile-object.tmx", "....../..#.../....../S....."],
  ["tile-class.tmx", "..#.../S....G/....../......"],
  ["empty-string-property.tmx", "..#.../....../....../......"],
  ["hex-odd-pitch.tmx", `; hex: odd-r/S.#/${".../".repeat(38)}G../.../...`],
  ["text-object.tmx", "#...../....../....../......"],
  ["capsule.tmx", ".####./######/######/.####."],
  ["group-property.tmx", "#...../....../....../......"],
  ["amp-source.tmx", "..#.../....../....../......"],
])("%s is %s", (name, expected) => {
  expect(cli(["export-map", dataPath(`imports/${name}`)]).stdout).toBe(rows(expected));
});

describe("where a map declares no walls, the first choice", () => {
  const [TOP, LEDGE, FOOT] = ["1,1,1,1,0,0,0,0,0,0,0,0", "0,0,0,0,0,2,2,0,0,0,0,0", "0,0,0,0,0,0,0,0,3,3,3,3"];

  test.each([
    ["passes over scenery", layer("Sky", TOP) + layer("Main", LEDGE), "..../.##./...."],
    ["is scenery if there is nothing else", layer("Background", TOP), "####/..../...."],
    [
      "has platforms with their ground",
      layer("Vines", TOP) + layer("Ground", FOOT) + layer("Platforms", LEDGE),
      "..../.##./####",
    ],
    [
      "has shapes to stand on rather than tiles",
      `${layer("Art", TOP)}<objectgroup name="Platforms"><object x="0" y="32" width="32" height="16"/></objectgroup>`,
      "..../..../##..",
    ],
  ])("%s", (_, inside, expected) => expect(offeredTexts(mapOf(inside))[0]).toBe(rows(expected)));
});

describe("as Tiled's specification says", () => {
  const CORNER = "7,0,0,0,0,0,0,0,0,0,0,0";
  const box = (more = "") => `<object x="0" y="0" width="16" height="16" ${more}/>`;
  const solidTile = (attributes = "") =>
    `<tileset firstgid="1" tilewidth="16" tileheight="16" ${attributes}><tile id="4">${property("solid", true)}</tile></tileset>`;
  const placed = (attributes, size = 'width="16" height="16"') =>
    `${solidTile(attributes)}<objectgroup><object gid="5" x="32" y="16" ${size}/></objectgroup>`;
  const inClass = `<properties><property name="physics" type="class">${property("solid", true)}</property></properties>`;

  test.each([
    [
      "offsets add up through groups",
      `<group offsetx="16"><objectgroup name="Walls" offsetx="16" offsety="32">${box()}</objectgroup></group>`,
      "..../..../..#.",
    ],
    [
      "a tile layer moves by its offset",
      `<layer name="Collision" offsetx="48" offsety="15"><data encoding="csv">${CORNER}</data></layer>`,
      "..../...#/....",
    ],
    ["a tile object stands on its bottom left", placed(), "..#./..../...."],
    ["or where its tileset says", placed('objectalignment="topright"'), "..../.#../...."],
    ["and has its tileset's size if it has none", placed("", ""), "..#./..../...."],
    ["a class-valued property has members", layer("Rocks", CORNER, inClass), "#.../..../...."],
    [
      "a layer may have a class",
      `<layer name="A" class="Collider"><data encoding="csv">${CORNER}</data></layer>`,
      "#.../..../....",
    ],
  ])("%s", (_, inside, expected) => expect(read(mapOf(inside))).toBe(rows(expected)));

  test("an object takes from its template what it does not say itself, in XML and in JSON", () => {
    const tx = '<template><object name="Wall" width="16" height="48"/></template>';
    const tj = JSON.stringify({ type: "template", object: { name: "Wall", width: 16, height: 48 } });
    const objects = '<object template="t/wall.tx" x="0" y="0"/><object template="t/wall.tx" x="32" y="0" height="16"/>';
    const map = mapOf(`<objectgroup>${objects}</objectgroup>`);
    for (const tilesets of [{ "wall.tx": tx }, { "wall.tj": tj }])
      expect(read(map, { tilesets })).toBe(rows("#.#./#.../#..."));
    expect(refusal(() => read(map)).message).toMatch(/template "t\/wall.tx", which was not given/);
  });

  test("a template's tile is numbered by its own tileset", () => {
    const tilesets = {
      "rock.tx":
        '<template><tileset firstgid="1" source="../b.tsx"/><object gid="2" width="16" height="16"/></template>',
      "b.tsx": `<tileset><tile id="1">${SHAPE}</tile></tileset>`,
    };
    const inside =
      '<tileset firstgid="50" source="b.tsx"/><objectgroup><object template="rock.tx" x="16" y="32"/></objectgroup>';
    expect(read(mapOf(inside), { tilesets })).toBe(rows("..../.#../...."));
  });

  test("JSON has offsets, groups and classes too", () => {
    const objects = [
      { x: 0, y: 0, width: 16, height: 16 },
      { x: 16, y: 0, width: 16, height: 16, text: { text: "Note" } },
    ];
    const properties = [{ name: "physics", type: "class", value: { collides: true } }];
    const layers = [
      { type: "group", offsety: 16, properties, layers: [{ type: "objectgroup", offsetx: 16, objects }] },
    ];
    expect(read(JSON.stringify({ width: 3, height: 2, tilewidth: 16, tileheight: 16, layers }))).toBe(rows(".../.#."));
  });
});
