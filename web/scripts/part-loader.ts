/**
 * Runs player.js's parts, which are CommonJS modules in classic scripts. Unlike ES modules, those load from any origin
 * and from a file. wasm/toolchain/player.ts writes them.
 */

type Factory = (require: (name: string) => object, exports: object, load: (name: string) => Promise<object>) => void;
export type Parts = Record<string, Factory>;

/** A part's file is in the folder `player/` beside the script, and holds whatever else the part needs. */
export function runParts(parts: Parts, entry: string, build: string): void {
  const { src, nonce } = document.currentScript as HTMLScriptElement;
  const [modules, loading]: [Record<string, object>, Record<string, Promise<unknown> | undefined>] = [{}, {}];

  function require(name: string): object {
    if (!modules[name]) {
      modules[name] = {};
      parts[name](require, modules[name], load);
    }
    return modules[name];
  }

  function fetchPart(name: string): Promise<unknown> {
    loading[name] ??= new Promise((loaded, failed) => {
      const script = Object.assign(document.createElement("script"), {
        src: new URL(`player/${name}-${build}.js`, src),
        nonce,
        parts,
      });
      script.onload = loaded;
      script.onerror = () => {
        loading[name] = undefined;
        failed(new Error(`${script.src} could not be loaded. player.js needs the folder "player" beside it.`));
      };
      document.head.append(script);
    });
    return loading[name];
  }

  async function load(name: string): Promise<object> {
    await (parts[name] ?? fetchPart(name));
    return require(name);
  }

  require(entry);
}
