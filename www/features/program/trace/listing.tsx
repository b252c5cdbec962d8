// The code with its present line, and the variables.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Frame } from "../../../python/trace/moment.ts";
import { t } from "../../../text/index.ts";
import { classes } from "../../../ui/buttons.tsx";
import { nameOf } from "./words.ts";

export function Listing({ source, firstLine, lastLine }: { source: string; firstLine: number; lastLine: number }) {
  const ref = useRef<HTMLOListElement>(null);
  // Only the listing scrolls, and only when it must, so that a loop's lines stay where they are.
  useLayoutEffect(() => {
    const list = ref.current;
    const line = list?.querySelector<HTMLElement>("[aria-current]");
    if (!list || !line) return;
    const room = list.clientHeight - line.offsetHeight;
    if (line.offsetTop < list.scrollTop || line.offsetTop > list.scrollTop + room) {
      list.scrollTop = line.offsetTop - Math.max(room, 0) / 2;
    }
  }, [firstLine]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls, so the keyboard must reach it.
    <ol ref={ref} class="trace-listing" aria-label={t("Code")} tabIndex={0} translate={false}>
      {source
        .trimEnd()
        .split(/\r\n?|\n/)
        .map((line, index) => {
          const code = line.trimStart();
          return (
            <li key={index} aria-current={firstLine <= index + 1 && index + 1 <= lastLine ? "step" : undefined}>
              <span class="number">{index + 1}</span>
              <span class="indent">{line.slice(0, line.length - code.length)}</span>
              <code>{code}</code>
            </li>
          );
        })}
    </ol>
  );
}

export function Variables({ frames }: { frames: Frame[] }) {
  const shown = frames.filter(({ variables }) => variables.length > 0);
  return (
    <div class="trace-variables" role="group" aria-label={t("Variables")}>
      {shown.map(({ name, variables }, depth) => (
        <p key={depth}>
          <span class="owner">{name ? t("In {0}:", name) : t("Outside the functions:")}</span>
          {variables.map(({ name, text, isNew }) => (
            <code key={name} class={classes(isNew && "new")}>
              {nameOf(name)} = <b>{text}</b>
            </code>
          ))}
        </p>
      ))}
    </div>
  );
}
