/** A script, a CommonJS module or an ES module, rewritten as the body of a function. Every line keeps its number. */
import { type AnyNode, type ImportDeclaration, parse } from "acorn";
import { ProgramError, SIZE_NAMES } from "./program.ts";

export interface Rewritten {
  /** It may use `await`, `module`, `require`, `__import` and `__meta`. */
  body: string;
  /** What is declared at the top. */
  names: string[];
}

const HEURISTIC_NAMES =
  "const [x, y] = cell, { abs, min, max, sqrt, hypot, SQRT2 } = Math, dx = abs(x - goal[0]), dy = abs(y - goal[1]);";

/** An engine does not say where a syntax error is, so a parser does. */
function statementsOf(source: string) {
  try {
    const leave = { allowImportExportEverywhere: true, allowAwaitOutsideFunction: true };
    return parse(source, { ecmaVersion: "latest", ...leave }).body;
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: { line: number } };
    throw new ProgramError(`SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`, loc?.line);
  }
}

function declaredBy(node: AnyNode | null | undefined): string[] {
  if (node?.type === "FunctionDeclaration") return node.id ? [node.id.name] : [];
  if (node?.type === "VariableDeclaration")
    return node.declarations.flatMap(({ id }) => (id.type === "Identifier" ? id.name : []));
  return node && "declaration" in node ? declaredBy(node.declaration) : [];
}

function importing({ specifiers, source }: ImportDeclaration): string {
  const loaded = `(await __import(${source.raw}))`;
  const bindings = specifiers.map((each) => {
    if (each.type === "ImportNamespaceSpecifier") return `${each.local.name} = ${loaded}`;
    const name =
      each.type === "ImportDefaultSpecifier"
        ? "default"
        : each.imported.type === "Identifier"
          ? each.imported.name
          : each.imported.value;
    return `${each.local.name} = ${loaded}[${JSON.stringify(name)}]`;
  });
  return bindings.length > 0 ? `const ${bindings.join(", ")};` : `${loaded};`;
}

export const isSize = (name: string): boolean => Object.values(SIZE_NAMES).flat().includes(name);

/** The end of the stretch to replace, which begins with the statement, and what replaces it. */
function editOf(node: AnyNode): [number, string] | undefined {
  if (node.type === "VariableDeclaration" && node.kind === "const" && declaredBy(node).some(isSize))
    return [node.start + "const".length, "let"];
  if (node.type === "ImportDeclaration") return [node.end, `;${importing(node)}`];
  if (node.type === "ExportNamedDeclaration")
    return (node.declaration && editOf(node.declaration)) ?? [node.declaration?.start ?? node.end, ";"];
  if (node.type !== "ExportDefaultDeclaration") return undefined;
  return [node.declaration.start, declaredBy(node).length > 0 ? ";" : ";module.exports = "];
}

export function rewritten(written: string): Rewritten {
  const source = written.replace(/^#!/, "//").replaceAll("import.meta", "__meta");
  const statements = statementsOf(source);
  const [first] = statements;
  if (
    statements.length === 1 &&
    first.type === "ExpressionStatement" &&
    first.expression.type !== "AssignmentExpression"
  ) {
    const { start, end } = first;
    const value = `${source.slice(0, start)}${source.slice(start, end).replace(/;$/, "")}`;
    return { body: `function estimate(cell, goal) { ${HEURISTIC_NAMES} return (${value}); }`, names: ["estimate"] };
  }
  let body = source;
  for (const node of statements.toReversed()) {
    const [end, replacement] = editOf(node) ?? [node.start, ""];
    body =
      body.slice(0, node.start) + replacement + body.slice(node.start, end).replace(/[^\n]/g, "") + body.slice(end);
  }
  return { body, names: statements.flatMap(declaredBy) };
}

/** From a function's own text. Those that are patterns have no name. */
export function parametersOf(text: string, count: number): string[] {
  const [, listed, lone] = /^[^(=]*\(([^)]*)\)|^(?:async\s+)?(\w+)\s*=>/.exec(text) ?? [];
  const names = (listed ?? lone ?? "").replace(/\[[^\]]*\]|\{[^}]*\}|\/\*.*?\*\//gs, "").split(",");
  return Array.from({ length: count }, (_, index) => names[index]?.trim() ?? "");
}
