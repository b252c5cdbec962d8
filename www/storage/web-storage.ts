// Small values in the browser's own storage. Where that is blocked nothing is kept, and the autosave says so.

/** `sessionStorage` is one tab's, and outlasts a reload but no more. */
export function storedObject<Value extends object>(area: "localStorage" | "sessionStorage", key: string) {
  const read = (): Partial<Value> => {
    try {
      return { ...JSON.parse(globalThis[area].getItem(key) ?? "{}") };
    } catch {
      return {};
    }
  };
  /** The other values stay as they are stored, which may be as another tab has left them. */
  const change = (changes: Partial<Value>): void => {
    try {
      globalThis[area].setItem(key, JSON.stringify({ ...read(), ...changes }));
    } catch {}
  };
  return { read, change };
}
