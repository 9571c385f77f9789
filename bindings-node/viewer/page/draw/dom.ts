// The only way in which text enters the page: as text nodes, never as markup.

type Child = Node | string;

const SHORT_LIST_PIXELS = 240;

export function byId<Type extends HTMLElement = HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: Child[]
) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

export function svgElement(tag: string, attributes: Record<string, string | number>, ...children: Node[]) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** What a button does is in its `data`, for a listener further up. */
export function button(className: string, data: Record<string, string | number>, ...children: Child[]) {
  const made = element("button", className, ...children);
  made.type = "button";
  Object.assign(made.dataset, data);
  return made;
}

export function labelled<Made extends HTMLElement>(made: Made, label: string): Made {
  return Object.assign(made, { ariaLabel: label, title: label });
}

export function icon(name: string): SVGElement {
  return svgElement("svg", { "aria-hidden": "true" }, svgElement("use", { href: `#i-${name}` }));
}

/** Text that is set again would be read out again. */
export function setText(id: string, text: string): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** A value that is set again would lose its caret. */
export function setValue(id: string, value: string): void {
  const field = byId<HTMLInputElement>(id);
  if (field.value !== value) field.value = value;
}

export function enable(byIds: Record<string, boolean>): void {
  for (const [id, isEnabled] of Object.entries(byIds)) byId<HTMLButtonElement>(id).disabled = !isEnabled;
}

/** The keyboard's focus goes to the new button that has the old one's data. */
export function refill(parent: HTMLElement, ...children: Child[]): void {
  const focused = document.activeElement as HTMLElement | null;
  const data = parent.contains(focused) && JSON.stringify(focused?.dataset);
  parent.replaceChildren(...children);
  if (!data) return;
  const heir = [...parent.querySelectorAll("button")].find(({ dataset }) => JSON.stringify(dataset) === data);
  heir?.focus({ preventScroll: true });
}

/** Scrolls a list, and never the page, to show one of its items. */
export function reveal(list: HTMLElement, item: HTMLElement | null): void {
  const top = item?.offsetTop ?? 0;
  const margin = list.clientHeight / 4;
  const bottom = top + (item?.offsetHeight ?? 0);
  // Of a short list, only the top may be on the screen.
  if (list.clientHeight < SHORT_LIST_PIXELS) list.scrollTop = top - margin;
  else list.scrollTop = Math.min(Math.max(list.scrollTop, bottom + margin - list.clientHeight), top - margin);
}
