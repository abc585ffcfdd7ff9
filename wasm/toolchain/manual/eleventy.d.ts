/** The part of Eleventy that the manual uses. The package has no types of its own. */
declare module "@11ty/eleventy" {
  interface PageData {
    page: { inputPath: string };
    origin?: string;
    source?: string;
  }

  interface Settings {
    setLibrary(extension: string, library: unknown): void;
    setIncludesDirectory(folder: string): void;
    addTemplate(name: string, content: string, data: Partial<PageData>): void;
    addPreprocessor(name: string, extension: string, change: (data: PageData) => void): void;
    addGlobalData(name: string, value: unknown): void;
    addFilter(name: string, filter: (value: string) => unknown): void;
  }

  export default class Eleventy {
    constructor(
      input: string,
      output: string,
      options: { configPath: false; quietMode: boolean; config(settings: Settings): void },
    );
    disableLogger(): void;
    write(): Promise<unknown>;
  }
}
