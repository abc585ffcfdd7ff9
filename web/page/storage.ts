/** Small things that the page remembers. Storage throws in a sandboxed frame, and when it is full. */

type Store = "localStorage" | "sessionStorage";

export function recall(store: Store, key: string): string | undefined {
  try {
    return window[store].getItem(`gridlight.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(store: Store, key: string, value: string | undefined): void {
  try {
    if (value === undefined) window[store].removeItem(`gridlight.${key}`);
    else window[store].setItem(`gridlight.${key}`, value);
  } catch {
    // The page works without it.
  }
}
