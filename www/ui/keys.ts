// How the page and the element read the keyboard, whatever its layout or input method.

/** Safari ends a composition before it reports the key that ended it, and marks that key only by this code. */
const COMPOSING_CODE = 229;
/** A keyboard driver's own keys follow each other within this time, and a person's do not. */
const DRIVER_BURST_MS = 60;
const MARKS: Record<string, string> = { BracketLeft: "[", BracketRight: "]", Comma: ",", Period: "." };

const isComposing = (event: KeyboardEvent) => event.isComposing || event.keyCode === COMPOSING_CODE;

/** A letter of another script, such as Cyrillic, stands for what a US keyboard has in its place. */
function latinKey({ key = "", code = "" }: KeyboardEvent): string {
  const isOtherScript = /^[\p{L}\p{M}]+$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return isOtherScript ? (/^Key(.)$/.exec(code)?.[1] ?? MARKS[code] ?? key) : key;
}

/**
 * A key press, such as "F", "Shift+Delete" or "Mod+Z", where Mod is Ctrl or ⌘. A modifier counts only where it does
 * not make another character. A key that belongs to an input method is "".
 */
export function keyOf(event: KeyboardEvent): string {
  if (isComposing(event)) return "";
  const { ctrlKey, metaKey, altKey, shiftKey } = event;
  const key = latinKey(event);
  const isLetter = /^[a-z]$/i.test(key);
  const character = isLetter ? key.toUpperCase() : key;
  const name = key === " " ? "Space" : character;
  const isMark = name.length === 1 && !isLetter;
  // A mark such as "]" may need Option, or AltGr, which is Ctrl with Alt. Alt with a digit is the browser's.
  if (isMark && altKey && !metaKey && (ctrlKey || !/\d/.test(key))) return name;
  return [(ctrlKey || metaKey) && "Mod", altKey && "Alt", shiftKey && !isMark && "Shift", name]
    .filter(Boolean)
    .join("+");
}

/**
 * Passes on the keys that a person pressed as shortcuts. `take` tells whether it used one.
 *
 * Some Vietnamese drivers turn "e" into "ê" with a real Backspace and then the new letter, and no sign of composing. So
 * a Backspace waits for a moment, and is dropped together with any letters that follow it at once.
 */
export function watchShortcuts(
  target: GlobalEventHandlers,
  take: (key: string, event: KeyboardEvent) => boolean,
): void {
  let backspace: KeyboardEvent | undefined;
  let burst: ReturnType<typeof setTimeout> | undefined;
  const endBurst = () => {
    clearTimeout(burst);
    if (backspace) take("Backspace", backspace);
    backspace = undefined;
    burst = undefined;
  };
  target.addEventListener("keydown", (event) => {
    const key = keyOf(event);
    // A driver may press Shift for a capital, and a browser may not name the letter that it sends.
    if (event.key === "Shift") return;
    const isLetter = /^(Shift\+)?(\p{L}|\p{M}|Unidentified|)$/u.test(key);
    if (key === "Backspace" || (burst && isLetter)) {
      backspace = key === "Backspace" ? event : undefined;
      clearTimeout(burst);
      burst = setTimeout(endBurst, DRIVER_BURST_MS);
      return;
    }
    endBurst();
    if (key && take(key, event)) event.preventDefault();
  });
}
