/** The playground that ships beside a script. A script that was copied alone has none, and then offers no link to it. */

export class Home {
  readonly #address: URL;
  #found: Promise<boolean> | undefined;
  #missing = false;

  constructor(address: URL) {
    this.#address = address;
  }

  /** `onMissing` is called if it turns out not to be there. */
  address(onMissing: () => void): string | undefined {
    if (this.#missing) return undefined;
    if (!this.#found) {
      // A picture can be asked for from any origin, and from a file.
      const mark = Object.assign(new Image(), { src: new URL("gridlight-site.svg", this.#address).href });
      this.#found = new Promise((answer) => {
        mark.onload = () => answer(true);
        mark.onerror = () => answer(false);
      });
    }
    this.#found.then((found) => {
      this.#missing = !found;
      if (!found) onMissing();
    });
    return this.#address.href;
  }
}
