// JSON with a version, in storage or in a file.

export interface StoredFormat<Value> {
  version: number;
  /** It is given any JSON object, and may throw on one that is not valid. */
  isValid(value: Value): boolean;
}

export type Parsed<Value> = { value: Value } | { newer: boolean };

export function parse<Value>(text: string, format: StoredFormat<Value>): Parsed<Value> {
  try {
    const value = JSON.parse(text);
    if (value.version === format.version && format.isValid(value)) return { value };
    return { newer: value.version > format.version };
  } catch {
    return { newer: false };
  }
}
