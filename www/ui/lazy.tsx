// Components whose scripts are fetched when they are first shown.
import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { fetched } from "../runtime/network.ts";

/** It shows nothing until its script has come. If that fails, `onFailure` is called and the page reports why. */
export function lazy<Props extends object>(
  load: () => Promise<{ default: FunctionComponent<Props> }>,
): FunctionComponent<Props & { onFailure?(): void }> {
  const loaded = signal<FunctionComponent<Props>>();
  async function fetchScript(onFailure?: () => void): Promise<void> {
    try {
      loaded.value ??= (await fetched(load())).default;
    } catch (error) {
      onFailure?.();
      throw error;
    }
  }

  return function Lazy(props) {
    useLayoutEffect(() => void fetchScript(props.onFailure), []);
    const View = loaded.value;
    return View ? <View {...props} /> : null;
  };
}
