// JSON with a version, in storage or in a file.

export interface StoredFormat<Value> {
  version: number;
  /** It is given any JSON object, and may throw on one that is not valid. */
  isValid(value: Value): boolean;
  /** Optional fields whose damage should not cost the rest. */
  separable?: (keyof Value)[];
}

/** `rest` is what is left of a damaged value without one of its separable fields. */
export type Parsed<Value> = { value: Value } | { newer: boolean; rest?: Value };

export function parse<Value>(text: string, format: StoredFormat<Value>): Parsed<Value> {
  try {
    const value = JSON.parse(text);
    if (value.version !== format.version) return { newer: value.version > format.version };
    if (format.isValid(value)) return { value };
    const rests = format.separable?.map((field) => ({ ...value, [field]: undefined }));
    return { newer: false, rest: rests?.find(format.isValid) };
  } catch {
    return { newer: false };
  }
}
