/** Something that can be listened to until a signal ends the listening. */
export class Channel<Value = void> {
  readonly #listeners = new Set<(value: Value) => void>();

  listen(listener: (value: Value) => void, signal?: AbortSignal): void {
    if (signal?.aborted) return;
    this.#listeners.add(listener);
    signal?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  tell(value: Value): void {
    for (const listener of this.#listeners) {
      try {
        listener(value);
      } catch (error) {
        reportError(error);
      }
    }
  }
}
