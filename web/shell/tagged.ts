// Rust's enums arrive as objects with a `kind`.

/** One function for each kind, so that a missing kind fails type checking. */
export type ByKind<Union extends { kind: string }, Result = string> = {
  [Kind in Union["kind"]]: (value: Union & { kind: Kind }) => Result;
};

export function byKind<Union extends { kind: string }, Result>(
  table: ByKind<Union, Result>,
  value: Union,
): Result {
  return table[value.kind as Union["kind"]](value);
}

export function hasKind<Union extends { kind: string }>(
  values: Union[],
  ...kinds: Union["kind"][]
): boolean {
  return values.some((value) => kinds.includes(value.kind));
}
