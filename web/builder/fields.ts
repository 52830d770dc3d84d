// A form's fields, by name.

/** Unlike `FormData`, it also reads a field that is disabled. */
export function fieldOf(form: HTMLFormElement, name: string): string {
  return controlOf(form, name).value.trim();
}

/** Those of the named fields that are not left at their default, which is empty. */
export function filledFields(form: HTMLFormElement, names: string[]): Record<string, string> {
  const pairs = names.map((name) => [name, fieldOf(form, name)]);
  return Object.fromEntries(pairs.filter(([, value]) => value !== ""));
}

/** For a group of radio buttons, its `value` is that of the checked one. */
export function controlOf(form: HTMLFormElement, name: string): HTMLInputElement {
  return form.elements.namedItem(name) as HTMLInputElement;
}

export function namesIn(form: HTMLFormElement): string[] {
  const names = [...form.elements].map((control) => control.getAttribute("name"));
  return [...new Set(names)].filter((name) => name !== null);
}

/** A part of the form shows while its `data-for` has the value of the field in its `data-by`. */
export function showChosenParts(form: HTMLFormElement): void {
  for (const part of form.querySelectorAll<HTMLElement>("[data-by]")) {
    const { by = "", for: values = "" } = part.dataset;
    part.hidden = !values.split(" ").includes(fieldOf(form, by));
  }
}
