/** Debian's packages, which only root can install. */
import { findOnPath, run } from "./programs.ts";
import type { Way } from "./ways.ts";

const canUseApt = (): boolean => process.getuid?.() === 0 && findOnPath("apt-get") !== undefined;

export const aptRemedy = (...packages: string[]): string =>
  `on Debian, run: sudo apt-get install ${packages.join(" ")}`;

let updated: Promise<void> | undefined;

/** Installs the packages, and then looks again with `find`. */
export function fromApt<Found>(packages: string[], find: Way<Found>): Way<Found> {
  return async () => {
    if (!canUseApt()) return undefined;
    console.error(`Installing ${packages.join(", ")} with apt-get...`);
    const options = { env: { DEBIAN_FRONTEND: "noninteractive" }, quiet: true };
    // One dead source fails the update, though the others may have all that is wanted.
    updated ??= run("apt-get", ["update"], options).catch((error: Error) => console.error(error.message));
    await updated;
    await run("apt-get", ["install", "-y", "--no-install-recommends", ...packages], options);
    return find();
  };
}
