/** What the comments in the docs' examples say that their lines print. */

const VALUE = /^([\d[{"]|true\b|false\b|null\b|\w+Array\b)/;

/** The comments that begin with a value. One that has `...` in it shows only a shape. */
export function claimsIn(code, marker) {
  const comments = [...code.matchAll(new RegExp(`\\S +${marker} (.*)$`, "gm"))].map(([, comment]) => comment);
  return comments.filter((comment) => VALUE.test(comment) && !comment.includes("..."));
}

/** Without the spacing and punctuation in which a comment may differ from a console. */
export const bare = (text) =>
  text
    .replace(/\w+Array(\(\d+\))?|['"]/g, "")
    .split(/[\s,]+|(?=[[\]{}])|(?<=[[\]{}])/)
    .filter(Boolean)
    .join(" ");
