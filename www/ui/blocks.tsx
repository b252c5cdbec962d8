// The blocks that panels and dialogs are laid out with.
import type { ComponentChildren } from "preact";

interface Content {
  children?: ComponentChildren;
}

export function Section({ title, children }: Content & { title: string }) {
  return (
    <section class="section">
      <h3>{title}</h3>
      {children}
    </section>
  );
}

/** Heads one page of a panel. The children are its buttons, of which the way out comes last. */
export function ViewHeader({ title, children }: Content & { title: string }) {
  return (
    <header class="view-header">
      <h3>{title}</h3>
      {children}
    </header>
  );
}

export const Row = ({ children }: Content) => <div class="row">{children}</div>;

export const Note = ({ children }: Content) => <p class="note">{children}</p>;

/** Says what is wrong. A screen reader hears it when it changes, so render it even while it is empty. */
export function Problem({ id, children }: Content & { id?: string }) {
  return (
    <p id={id} class="problem" role="alert">
      {children || null}
    </p>
  );
}

/** Names and their values. */
export function Facts({ rows }: { rows: [name: string, value: ComponentChildren][] }) {
  return (
    <dl class="facts">
      {rows.map(([name, value]) => [<dt key={name}>{name}</dt>, <dd key={`${name} is`}>{value}</dd>])}
    </dl>
  );
}

interface CardProps {
  title: string;
  text?: ComponentChildren;
  picture?: ComponentChildren;
  isCurrent?: boolean;
  onClick(): unknown;
}

/** An entry of a list. It goes inside an element of class `cards`. */
export function Card({ title, text, picture, isCurrent, onClick }: CardProps) {
  return (
    <button type="button" class="card" aria-current={isCurrent || undefined} onClick={onClick}>
      {picture && (
        <span class="picture" aria-hidden="true">
          {picture}
        </span>
      )}
      <span class="words">
        <strong>{title}</strong>
        {text && <span class="note">{text}</span>}
      </span>
    </button>
  );
}
