/** A page's JavaScript examples, as modules that a browser can run. */
import { type ExpressionStatement, type ImportDeclaration, parse } from "acorn";
import { ENTRIES } from "./addresses.ts";

const USUAL_START = 'import { load } from "gridlight";\nconst gridlight = await load();\n';

interface Example {
  imports: ImportDeclaration[];
  code: string;
  /** The code without its imports. An expression that a comment follows is printed. */
  body: string;
}

/** Nothing, for a fragment that is no program. */
function exampleOf(code: string): Example | undefined {
  let statements: ReturnType<typeof parse>["body"];
  try {
    statements = parse(code, { ecmaVersion: "latest", sourceType: "module" }).body;
  } catch {
    return undefined;
  }
  const isShown = ({ start, end }: ExpressionStatement) =>
    !code.startsWith("console.", start) && /^ *\/\//.test(code.slice(end));
  const body = statements
    .filter(({ type }) => type !== "ImportDeclaration")
    .map((each) =>
      each.type === "ExpressionStatement" && isShown(each)
        ? `console.log(${code.slice(each.expression.start, each.expression.end)});`
        : code.slice(each.start, each.end),
    );
  return { imports: statements.filter((each) => each.type === "ImportDeclaration"), code, body: body.join("\n") };
}

/** Follows a page from the top. An example with imports starts afresh, and any other goes on from the one before. */
export class Programs {
  #earlier: Example[] = [];

  /** The module for the next example, in which `text` is the page's last puzzle. Nothing, if it is not about the library. */
  next(code: string, text = ""): string | undefined {
    const example = exampleOf(code);
    if (!example?.imports.every(({ source }) => String(source.value) in ENTRIES)) return undefined;
    if (/\b(document|window)\./.test(code)) return undefined;
    if (example.imports.length) this.#earlier = [];
    else if (!this.#earlier.length) return /\bgridlight\./.test(code) ? this.next(USUAL_START + code, text) : undefined;

    const [first = example] = this.#earlier;
    const imports = first.imports.map(
      ({ start, source }) => `${first.code.slice(start, source.start)}"../library/${ENTRIES[String(source.value)]}";`,
    );
    // Each example is a scope inside the last, so it may use a name again.
    const scopes = [...this.#earlier.map(({ body }) => `{\n${body}`), `{\nconsole.clear();\n${example.body}`];
    this.#earlier.push(example);
    return [...imports, `const text = ${JSON.stringify(text)};`, ...scopes, "}".repeat(scopes.length)].join("\n");
  }
}
