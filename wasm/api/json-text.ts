/** As JSON.stringify, with typed arrays written as arrays. */
export function jsonOf(value: unknown): string {
  return JSON.stringify(value, (_, each) => (ArrayBuffer.isView(each) ? Array.from(each as Int32Array) : each));
}
