// A word that is tapped, the tray of choices that it opens, and the options in a tray.
import { type ComponentChildren, createContext, createPortal } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../text/index.ts";
import { Note, Problem } from "../../ui/blocks.tsx";
import { classes, Icon, LinkButton } from "../../ui/buttons.tsx";
import { keyOf } from "../../ui/keys.ts";
import { closeTray, moveTo, position, refusal, useOutline } from "./editing.ts";

interface Content {
  children?: ComponentChildren;
}

const TrayPlace = createContext<HTMLElement | null>(null);

/** The tray of any word inside this appears after it. */
export function TrayBelow({ children }: Content) {
  const [place, setPlace] = useState<HTMLElement | null>(null);
  return (
    <TrayPlace.Provider value={place}>
      {children}
      <div ref={setPlace} class="filling" />
    </TrayPlace.Provider>
  );
}

/** Esc closes the open tray, rather than the panel. */
export function closeTrayOnEscape(event: KeyboardEvent): void {
  if (keyOf(event) !== "Escape" || !position.value?.isOpen) return;
  event.preventDefault();
  void closeTray();
}

function Tray({ title, word, children }: Content & { title: string; word: HTMLElement | null }) {
  const isDraft = useOutline().missing.length > 0;
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    ref.current?.scrollIntoView({ block: "nearest" });
    word?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div ref={ref} class="tray" role="group" aria-label={title}>
      {children}
      {isDraft && (
        <Note>
          {t("It runs once its gaps are filled.")} <LinkButton onClick={closeTray}>{t("Cancel")}</LinkButton>
        </Note>
      )}
      <Problem>{refusal.value}</Problem>
    </div>
  );
}

export interface WordProps extends Content {
  /** Its name in `position`. */
  id: string;
  /** What a screen reader adds to its words. */
  title: string;
  class?: string;
  tray: ComponentChildren;
}

export function Word({ id, title, class: className, tray, children }: WordProps) {
  const ref = useRef<HTMLButtonElement>(null);
  const trayPlace = useContext(TrayPlace);
  const here = position.value?.word === id ? position.value : undefined;
  const isOpen = here?.isOpen ?? false;
  useLayoutEffect(() => {
    if (here) ref.current?.focus({ preventScroll: isOpen });
  }, [here]);
  return (
    <>
      <button
        ref={ref}
        type="button"
        class={classes("word", className)}
        title={title}
        aria-expanded={isOpen}
        onClick={() => moveTo({ word: id, isOpen: !isOpen })}
      >
        {children}
      </button>
      {isOpen &&
        trayPlace &&
        createPortal(
          <Tray title={title} word={ref.current}>
            {tray}
          </Tray>,
          trayPlace,
        )}
    </>
  );
}

export const Options = ({ children }: Content) => <div class="options">{children}</div>;

export function Option(props: Content & { icon?: string; isChosen?: boolean; onClick(): unknown }) {
  return (
    <button type="button" class="word" aria-pressed={props.isChosen} onClick={props.onClick}>
      {props.icon && <Icon svg={props.icon} />}
      {props.children}
    </button>
  );
}
