import { X } from "lucide-static";
import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { t } from "../text/index.ts";

/** Joins the names of classes, and leaves out those that do not apply. */
export const classes = (...names: (string | false | null | undefined)[]): string => names.filter(Boolean).join(" ");

/** A decorative icon, from one of lucide-static's strings. */
export function Icon({ svg }: { svg: string }) {
  // The markup is the icon library's, and never a user's.
  return <span class="icon" aria-hidden="true" dangerouslySetInnerHTML={{ __html: svg }} />;
}

export interface ButtonProps
  extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "label" | "icon" | "role"> {
  label: string;
  icon?: string;
  /** The label is then the button's name and tooltip. */
  iconOnly?: boolean;
  primary?: boolean;
  /** Shown in the tooltip. */
  shortcut?: string;
  /** Both clicks of a double click count, as on Step. */
  repeats?: boolean;
  class?: string;
}

export function Button({ label, icon, iconOnly, primary, shortcut, repeats, children, ...attributes }: ButtonProps) {
  const plainTitle = iconOnly ? label : undefined;
  return (
    <button
      type="button"
      title={shortcut ? `${label} (${shortcut})` : plainTitle}
      data-repeats={repeats || undefined}
      {...attributes}
      class={classes("button", primary && "primary", iconOnly && "icon-only", attributes.class)}
    >
      {icon && <Icon svg={icon} />}
      <span class="label">{label}</span>
      {children}
    </button>
  );
}

export function CloseButton({ label = t("Close"), onClick }: { label?: string; onClick(): unknown }) {
  return <Button label={label} icon={X} iconOnly onClick={onClick} />;
}

/** A button that looks like a link, for what is offered in passing. */
export function LinkButton({ children, onClick }: { children: ComponentChildren; onClick(): unknown }) {
  return (
    <button type="button" class="link" onClick={onClick}>
      {children}
    </button>
  );
}
