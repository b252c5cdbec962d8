// Many people double-click everything. The second click counts only on what took the first, and then only if that is
// meant to be pressed again and again. So it never lands on a dialog, a button or a tool that the first has brought.

/** For presses that the browser does not count: those of fingers, and all `pointerdown` events. */
const DOUBLE_CLICK_MS = 500;
const MOUSE_SLOP = 4;
const FINGER_SLOP = 16;

const CONTROLS = "button, a, summary, label, input, select, textarea";
/** Any button but a switch, or one that was made with `repeats`. */
const ACTS_ONCE = "button:not([data-repeats], [aria-pressed], [aria-expanded])";

function isSecondPress(first: PointerEvent, next: PointerEvent): boolean {
  const distance = Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY);
  const slop = next.pointerType === "mouse" ? MOUSE_SLOP : FINGER_SLOP;
  return distance <= slop && next.timeStamp - first.timeStamp < DOUBLE_CLICK_MS;
}

/** `toolAt` gives the tool that a press on this element would work, if it is the board. */
export function guardDoubleClicks(toolAt: (target: Element) => object | undefined): void {
  let first: { press: PointerEvent; receiver: object | null } | undefined;
  /** Whether the present press must be ignored if it is the second of a double click. */
  let isUnwanted = false;
  /** The least count of clicks at which it is the second. */
  let secondCount = 2;

  const onPress = (press: PointerEvent) => {
    if (!press.isPrimary || press.button !== 0) return;
    const target = press.target as Element;
    const control = target.closest(CONTROLS);
    const receiver = toolAt(target) ?? control;
    const isSecond = first !== undefined && isSecondPress(first.press, press);
    isUnwanted = first !== undefined && (receiver !== first.receiver || Boolean(control?.matches(ACTS_ONCE)));
    // Some browsers count taps not at all, and some for as long as they keep coming.
    if (press.pointerType === "mouse") secondCount = 2;
    else secondCount = isSecond ? 1 : Number.POSITIVE_INFINITY;
    if (isSecond && isUnwanted) press.stopPropagation();
    else first = { press, receiver };
  };
  const onClick = (event: MouseEvent) => {
    // A click by a key or a script has a count of 0.
    if (!isUnwanted || event.detail < secondCount) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const forget = () => {
    first = undefined;
  };
  addEventListener("pointerdown", onPress, { capture: true });
  addEventListener("mousedown", onClick, { capture: true });
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", forget, { capture: true });
}
