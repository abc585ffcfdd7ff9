/** What drawing takes from a browser besides a canvas. The command and the plugins put their own in its place. */

let probe: CanvasRenderingContext2D | undefined;

export const platform = {
  isColour: (css: string): boolean => CSS.supports("color", css),

  /** Any CSS colour as ImageData holds it, by drawing it. */
  pixelOf(css: string): number {
    probe ??= document
      .createElement("canvas")
      .getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
    probe.clearRect(0, 0, 1, 1);
    // A colour that cannot be read leaves the one before.
    probe.fillStyle = "black";
    probe.fillStyle = css;
    probe.fillRect(0, 0, 1, 1);
    return new Int32Array(probe.getImageData(0, 0, 1, 1).data.buffer)[0];
  },

  /** A data address. */
  pngOf(data: Uint8ClampedArray<ArrayBuffer>, width: number, height: number): string {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d")?.putImageData(new ImageData(data, width), 0, 0);
    return canvas.toDataURL();
  },
};
