type Child = Node | string | false | undefined;

/** An element. Strings become text, and never markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> | string = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), typeof properties === "string" ? { className: properties } : properties);
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

export function button(label: string, onclick: () => void, className = ""): HTMLButtonElement {
  return h("button", { type: "button", className, onclick }, label);
}

export function select(label: string, options: [string | number, string][], choose: (value: string) => void): HTMLSelectElement {
  const element = h("select", { ariaLabel: label }, ...options.map(([value, text]) => h("option", { value: String(value) }, text)));
  element.onchange = () => {
    choose(element.value);
    element.blur();
  };
  return element;
}

/** Hides it while there is nothing to say. */
export function say(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
  element.hidden = text === "";
}

/** Leaves it alone while somebody is at it. */
export function showValue(field: HTMLInputElement | HTMLSelectElement, value: string | number): void {
  if (document.activeElement !== field) field.value = String(value);
}

/** Makes an element's children again only when what they show has changed, so that a click on one is not lost. */
export function redraw(element: HTMLElement, shown: unknown, make: () => Child[]): void {
  const key = JSON.stringify(shown);
  if (drawn.get(element) === key) return;
  drawn.set(element, key);
  element.replaceChildren(...make().filter((child) => child !== false && child !== undefined));
}
const drawn = new WeakMap<HTMLElement, string>();

/** Each of its buttons closes it. */
export function openDialog(title: string, content: Child[], buttons: HTMLButtonElement[]): HTMLDialogElement {
  const dialog = h("dialog", { ariaLabel: title }, h("h1", {}, title), ...content, h("div", "row", ...buttons));
  for (const each of buttons) each.addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** A canvas's context in CSS pixels, cleared, with its width and its height. */
export function painterOf(canvas: HTMLCanvasElement): [CanvasRenderingContext2D, number, number] {
  const { clientWidth, clientHeight } = canvas;
  canvas.width = clientWidth * devicePixelRatio;
  canvas.height = clientHeight * devicePixelRatio;
  const painter = canvas.getContext("2d")!;
  painter.scale(devicePixelRatio, devicePixelRatio);
  return [painter, clientWidth, clientHeight];
}

/** What a browser keeps. One that forbids that simply keeps nothing. */
export function kept(where: "localStorage" | "sessionStorage", key: string, value?: string): string {
  try {
    if (value !== undefined) window[where].setItem(key, value);
    return window[where].getItem(key) ?? "";
  } catch {
    return value ?? "";
  }
}
