// Finds what is wrong with the screen: cells out of view or under a control, and texts that are cut off or overlap.

/** Runs in the page. `root` is the document's body or an element's shadow root. */
export function faultsOfTexts(root) {
  const SLACK = 1.5;
  const scope = [...root.querySelectorAll("dialog[open], :popover-open")].at(-1) ?? root;
  const faults = [];
  const shown = [];

  /** The part of a line that is in sight. What a scrolling box hides above or below is no fault. */
  function visiblePart(line, element, words) {
    let { left, right, top, bottom } = line;
    for (let box = element; box && box !== document.body; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (style.clipPath !== "none") return undefined;
      if (style.display === "contents" || style.display === "inline") continue;
      const edge = box.getBoundingClientRect();
      const isTooWide = left < edge.left - SLACK || right > edge.right + SLACK;
      const middle = (top + bottom) / 2;
      const holdsIn = style.overflowX !== "visible" || box.matches("button, .floating");
      if (holdsIn && isTooWide && !box.matches(".scrolls-sideways")) faults.push(`cut off at the side: ${words}`);
      if (/hidden|clip/.test(style.overflowY) && middle > edge.bottom) faults.push(`cut off below: ${words}`);
      if (style.overflowX !== "visible") {
        left = Math.max(left, edge.left);
        right = Math.min(right, edge.right);
        top = Math.max(top, edge.top);
        bottom = Math.min(bottom, edge.bottom);
      }
      if (right <= left || bottom <= top) return undefined;
      if (box.matches("dialog, [popover]")) break;
    }
    const isInFrame = root !== document.body;
    if (left < -SLACK || right > innerWidth + SLACK || (!isInFrame && (top + bottom) / 2 > innerHeight)) {
      faults.push(`off the screen: ${words}`);
    }
    // A line's box is taller than its letters.
    const margin = line.height / 5;
    return { left, right, top: Math.max(top, line.top + margin), bottom: Math.min(bottom, line.bottom - margin) };
  }

  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const element = node.parentElement;
    const words = node.data.trim();
    // Marks on the board move with it, and a script's or a box's text is not laid out here.
    if (!words || !element || element.closest(".overlay, option, textarea, style")) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    if (getComputedStyle(element).visibility === "hidden" || element.closest("details:not([open]) > :not(summary)"))
      continue;
    for (const line of range.getClientRects()) {
      const part = line.width > SLACK && visiblePart(line, element, words);
      if (part) shown.push({ ...part, words, node });
    }
  }

  for (const [index, one] of shown.entries()) {
    for (const other of shown.slice(index + 1)) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      if (one.node !== other.node && across > SLACK && down > SLACK)
        faults.push(`${one.words} overlaps ${other.words}`);
    }
  }
  return [...new Set(faults)];
}

/** Runs in the page. A notice may lie over the cells, since it goes by itself or can be dismissed. */
export async function faultsOfCells({ isWhole }) {
  const stage = window[Symbol.for("vivarium.stage")];
  const cells = stage.state.grid ?? (await stage.query("bounds"));
  if (!cells || document.querySelector("dialog[open], :popover-open")) return [];
  const { left, top, width, height } = stage.viewport.boxOf(cells);
  if (Math.max(width, height) < 40) return [`the cells are only ${width} × ${height} px`];
  const shares = isWhole ? [0.01, 0.25, 0.5, 0.75, 0.99] : [0.5];
  const covers = shares.flatMap((across) =>
    shares.flatMap((down) => {
      const hit = document.elementFromPoint(left + across * width, top + down * height);
      if (hit === stage.canvas || hit?.closest(".notice")) return [];
      return hit ? `cells under ${hit.closest("[class]").className}` : "cells off the screen";
    }),
  );
  return [...new Set(covers)];
}
