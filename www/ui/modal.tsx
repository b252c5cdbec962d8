import type { ComponentChildren } from "preact";
import { createPortal } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { CloseButton } from "./buttons.tsx";

const FIRST_CONTROL = "input[type=text]:not([readonly]), textarea:not([readonly]), .primary";

/** A title with a close button. */
export function Heading({ id, title, onClose }: { id: string; title: string; onClose(): unknown }) {
  return (
    <div class="heading">
      <h2 id={id}>{title}</h2>
      <CloseButton onClick={onClose} />
    </div>
  );
}

interface DialogProps {
  title: string;
  /** Such as `wide`. */
  class?: string;
  /** The focus then stays off its boxes, so that a phone's keyboard does not cover the text. */
  isForReading?: boolean;
  /** Must stop rendering the dialog. */
  onClose(): unknown;
  children?: ComponentChildren;
}

/** A modal dialog, which is open for as long as it is rendered. */
export function Dialog({ title, class: className, isForReading, onClose, children }: DialogProps) {
  const titleId = useId();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current as HTMLDialogElement;
    dialog.showModal();
    const first = dialog.querySelector<HTMLElement>(isForReading ? ".content" : FIRST_CONTROL);
    first?.focus();
    // A box may take its text in an effect of its own.
    if (first instanceof HTMLInputElement) queueMicrotask(() => first.select());
    // Closing gives the focus back to where it was.
    return () => dialog.close();
  }, []);
  return createPortal(
    <dialog
      ref={ref}
      class={className}
      aria-labelledby={titleId}
      onCancel={onClose}
      // Its children cover the dialog, so only a press on the backdrop has it as the target.
      onMouseDown={(event) => event.target === event.currentTarget && onClose()}
    >
      <Heading id={titleId} title={title} onClose={onClose} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls, so the keyboard must reach it. */}
      <div class="content" tabIndex={0}>
        {children}
      </div>
    </dialog>,
    document.body,
  );
}
