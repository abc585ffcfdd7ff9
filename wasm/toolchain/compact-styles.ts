/** The minifier leaves a template's text alone, so Lightning CSS minifies the element's style sheets. */
import { transform } from "lightningcss";
import type { Plugin } from "vite";

const minified = (filename: string, sheet: string) =>
  transform({ filename, code: Buffer.from(sheet), minify: true }).code;

/** A sheet must be plain CSS. Join it with computed parts outside the template. */
export const compactStyles: Plugin = {
  name: "gridlight-compact-styles",
  transform: {
    filter: { id: /web\/(element|kinds|scene)\// },
    handler: (code, id) =>
      code
        .replace(/\bcss`([^`]*)`/g, (_, sheet) => `css\`${minified(id, sheet)}\``)
        // The indentation of Lit's templates, which HTML ignores.
        .replace(/\n +(?=<|\$\{|[@.?]\w+=)/g, "\n"),
  },
};
