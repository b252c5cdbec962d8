// Hooks for what happens over time. They use layout effects, which begin and end at once and so miss no event.
import { computed, effect, untracked } from "@preact/signals";
import { dequal } from "dequal/lite";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** The value of the latest render, for a listener that outlives the render that made it. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

/** The same object for as long as its contents are the same, so that it can be an effect's input. */
export function useStable<Value>(value: Value): Value {
  const kept = useRef(value);
  if (!dequal(kept.current, value)) kept.current = value;
  return kept.current;
}

/** An effect with a signal, which aborts when the inputs change or the component goes. */
export function useAbortable(start: (signal: AbortSignal) => unknown, inputs: unknown[] = []): void {
  useLayoutEffect(() => {
    const life = new AbortController();
    start(life.signal);
    return () => life.abort();
  }, inputs);
}

/** Calls the listener now, and whenever what `select` reads from signals gives another value. Nothing is drawn again. */
export function useWatch<Value>(select: () => Value, listener: (value: Value) => unknown): void {
  const latest = useLatest({ select, listener });
  useLayoutEffect(() => {
    const selected = computed(() => latest.current.select());
    return effect(() => {
      const { value } = selected;
      untracked(() => latest.current.listener(value));
    });
  }, []);
}

export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => unknown,
): void {
  const latest = useLatest(listener);
  useAbortable((signal) => addEventListener(name, (event) => latest.current(event), { signal }), [name]);
}

/** Whether a media query holds. */
export function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useAbortable(
    (signal) => matchMedia(query).addEventListener("change", (event) => setMatches(event.matches), { signal }),
    [query],
  );
  return matches;
}

export interface Outcome<Value> {
  value?: Value;
  error?: unknown;
  isRunning: boolean;
}

/** Runs slow work for these inputs. New inputs, or the component's end, abort it and drop its outcome. */
export function useTask<Value>(work: (signal: AbortSignal) => Promise<Value>, inputs: unknown[]): Outcome<Value> {
  const stableInputs = useStable(inputs);
  const [finished, setFinished] = useState<{ inputs: unknown[]; value?: Value; error?: unknown }>();
  useAbortable(
    async (signal) => {
      const ending = await work(signal).then(
        (value) => ({ value }),
        (error) => ({ error }),
      );
      if (!signal.aborted) setFinished({ inputs: stableInputs, ...ending });
    },
    [stableInputs],
  );
  if (finished?.inputs !== stableInputs) return { isRunning: true };
  return { value: finished.value, error: finished.error, isRunning: false };
}

const USUAL_REST_MS = 100;

export interface Polling {
  /** Reads signals. Whenever it gives another value, the question is asked again. */
  when(): unknown;
  /** The pause between one answer and the next question. */
  restMs?: number;
}

/**
 * The latest answer to a question that goes out of date, perhaps in every frame. One is asked at a time, and always one
 * after the last change. The answer is undefined at first, and after a failure. New inputs keep it until the next comes.
 */
export function usePolled<Value>(
  ask: (signal: AbortSignal) => Promise<Value> | undefined,
  inputs: unknown[],
  { when, restMs = USUAL_REST_MS }: Polling,
): Value | undefined {
  const [answer, setAnswer] = useState<Value>();
  const latestAsk = useLatest(ask);
  useAbortable(
    (signal) => {
      let isWanted = false;
      let isAsking = false;
      async function refresh(): Promise<void> {
        isWanted = true;
        if (isAsking) return;
        isAsking = true;
        while (isWanted && !signal.aborted) {
          isWanted = false;
          // A question fails when the board has become one that it does not apply to.
          const next = await latestAsk.current(signal)?.catch(() => undefined);
          if (!signal.aborted) setAnswer((last) => (dequal(last, next) ? last : next));
          await new Promise((rested) => setTimeout(rested, restMs));
        }
        isAsking = false;
      }
      signal.addEventListener("abort", computed(when).subscribe(refresh));
    },
    [useStable(inputs)],
  );
  return answer;
}
