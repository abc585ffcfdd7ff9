/** Pictures that only the browser can decode, handed on in a format that the readers know. */
import { joined } from "../../wasm/api/joined.ts";
import { checkSides } from "../../wasm/import/cells.ts";

/** A drawing with no size of its own is still sharp at this one. */
const LEAST_DRAWING_SIDE = 1000;

async function decoded(bytes: Uint8Array<ArrayBuffer>, type: string): Promise<HTMLImageElement | undefined> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([bytes], { type }));
  const isDecoded = await image.decode().then(
    () => true,
    () => false,
  );
  URL.revokeObjectURL(image.src);
  return isDecoded ? image : undefined;
}

/** The picture as a PPM, over a white ground; nothing if the browser does not take these bytes for one. */
export async function asPixelMap(bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array | undefined> {
  const isDrawing = /<svg[\s>]/.test(new TextDecoder().decode(bytes.subarray(0, 1024)));
  const image = await decoded(bytes, isDrawing ? "image/svg+xml" : "");
  if (!image) return undefined;
  const sides = [image.naturalWidth || LEAST_DRAWING_SIDE, image.naturalHeight || LEAST_DRAWING_SIDE];
  const scale = isDrawing ? Math.ceil(LEAST_DRAWING_SIDE / Math.max(...sides)) : 1;
  const [width, height] = sides.map((side) => side * scale);
  checkSides(width, height, "an image");
  const context = new OffscreenCanvas(width, height).getContext("2d");
  if (!context) return undefined;
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  const colours = data.filter((_, at) => at % 4 !== 3);
  return joined(Uint8Array, [new TextEncoder().encode(`P6 ${width} ${height} 255\n`), colours]);
}
