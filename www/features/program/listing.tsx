// A program's numbered lines, to read and not to edit.
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../text/index.ts";
import "./listing.css";

interface Props {
  source: string;
  /** The lines to highlight, counted from 1. */
  firstLine?: number;
  lastLine?: number;
}

export function Listing({ source, firstLine = 0, lastLine = 0 }: Props) {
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
    <ol ref={ref} class="code-listing" aria-label={t("Code")} tabIndex={0} translate={false}>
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
