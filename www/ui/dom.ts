export type Child = Node | string | false | null | undefined;

type Tag = keyof HTMLElementTagNameMap;
/** An element's own properties, and attributes such as `aria-controls` or `data-kind`. */
type Properties<Name extends Tag> = Partial<HTMLElementTagNameMap[Name]> & {
  [attribute: `${string}-${string}`]: string | undefined;
};

/** Makes an element. Strings become text, never markup. */
export function h<Name extends Tag>(
  tag: Name,
  properties: Properties<Name> | null = null,
  ...children: Child[]
): HTMLElementTagNameMap[Name] {
  const element = document.createElement(tag);
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  for (const [name, value] of Object.entries(properties ?? {})) {
    if (value === undefined) continue;
    if (name.includes("-")) element.setAttribute(name, String(value));
    else Reflect.set(element, name, value);
  }
  return element;
}

/** A decorative icon, from one of lucide-static's strings. */
export function icon(svg: string): Element {
  const template = h("template", { innerHTML: svg });
  const element = template.content.firstElementChild as Element;
  element.setAttribute("class", "icon");
  element.setAttribute("aria-hidden", "true");
  return element;
}

let lastId = 0;
export const uniqueId = (): string => `id-${++lastId}`;

/** Says what is wrong. A screen reader hears it when it appears or changes. */
export const problemLine = (...children: Child[]): HTMLElement =>
  h("p", { className: "problem", role: "alert" }, ...children);
