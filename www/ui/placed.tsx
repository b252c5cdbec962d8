import { useLayoutEffect, useRef } from "preact/hooks";

/** Puts an element that is made elsewhere, such as the board, at this place among the components. */
export function Placed({ element }: { element: Element }) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(element), [element]);
  return <div ref={holder} class="filling" />;
}
