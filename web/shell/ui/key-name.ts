// Keys, whatever the layout.

/** In lower case. With an input method or a non-Latin layout, the key's place gives its letter. */
export function keyName({ key, code }: KeyboardEvent): string {
  const isUnreadable = key === "Process" || key === "Unidentified" || /[^ -~]/.test(key);
  const name = isUnreadable ? code.replace(/^Key|^Digit/, "") : key;
  return name.toLowerCase();
}
