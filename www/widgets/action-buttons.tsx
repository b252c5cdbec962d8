// Buttons and menus that are made from actions.
import { useId, useRef } from "preact/hooks";
import { type Action, isEnabled, shortcutOf } from "../state/actions.ts";
import { stage } from "../state/board.ts";
import { Button, type ButtonProps } from "../ui/buttons.tsx";
import { useAbortable } from "../ui/hooks.ts";
import { keyOf } from "../ui/keys.ts";

/** It follows whether its action is enabled and checked. */
export function ActionButton({ action, ...look }: { action: Action } & Partial<ButtonProps>) {
  return (
    <Button
      label={action.label}
      icon={action.icon}
      repeats={action.repeats}
      shortcut={shortcutOf(action)}
      // Unlike `disabled`, this keeps the focus on a button that has just used itself up, as Back can.
      aria-disabled={isEnabled(action) ? undefined : true}
      aria-pressed={action.checked?.()}
      onClick={() => isEnabled(action) && action.run()}
      {...look}
    />
  );
}

/** A press on the board that closes something does nothing else. `dismiss` tells whether there was something to close. */
export function useDismissalByBoard(dismiss: () => boolean): void {
  const onPress = (event: Event) => {
    if (dismiss()) event.stopPropagation();
  };
  useAbortable((signal) => stage.element.addEventListener("pointerdown", onPress, { capture: true, signal }));
}

const ARROWS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

interface PopMenuProps {
  label: string;
  icon: string;
  groups: Action[][];
  class?: string;
}

/** A button that opens a list of actions. */
export function PopMenu({ label, icon, groups, class: className }: PopMenuProps) {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);

  function close(): boolean {
    const isOpen = list.current?.matches(":popover-open") === true;
    if (isOpen) list.current?.hidePopover();
    return isOpen;
  }
  useDismissalByBoard(close);

  function choose(action: Action): unknown {
    close();
    return action.run();
  }

  function moveFocus(event: KeyboardEvent): void {
    const step = ARROWS[keyOf(event)];
    if (!step || !list.current?.matches(":popover-open")) return;
    event.preventDefault();
    const items = [...list.current.querySelectorAll("button")];
    const from = items.indexOf(document.activeElement as HTMLButtonElement);
    items.at(from < 0 ? Math.min(step, 0) : (from + step) % items.length)?.focus();
  }

  const entry = (action: Action) => (
    <ActionButton key={action.label} action={{ ...action, run: () => choose(action) }} shortcut={undefined}>
      <span class="shortcut" aria-hidden="true">
        <kbd>{shortcutOf(action)}</kbd>
      </span>
    </ActionButton>
  );
  return (
    <div class={className} onKeyDown={moveFocus}>
      <Button label={label} icon={icon} iconOnly repeats popovertarget={id} />
      <div ref={list} id={id} class="menu floating" popover="auto" role="group" aria-label={label}>
        {groups.map((group) => group.length > 0 && <div key={group[0].label}>{group.map(entry)}</div>)}
      </div>
    </div>
  );
}
