// Prints figures in columns, each beside its peer.

export function row(name: string, value: number, peer: number, unit: string, target = ""): void {
  const cell = (number: number): string => `${Number(number.toPrecision(3))} ${unit}`.padStart(12);
  console.log(
    `${name.padEnd(40)}${cell(value)}${cell(peer)}${(value / peer).toFixed(2).padStart(8)}×  ${target}`,
  );
}

export function heading(title: string, value: string, peer: string): void {
  console.log(
    `\n${title.padEnd(40)}${value.padStart(12)}${peer.padStart(12)}${"ratio".padStart(9)}  target`,
  );
}
