/** The index of each 32-bit field of a kernel's header. The build reads them from the AssemblyScript class. */
export type HeaderFields<Name extends string> = Readonly<Record<Name, number>>;

export function headerWords<Name extends string>(
  fields: HeaderFields<Name>,
  values: NoInfer<Record<Name, number>>,
): number[] {
  const words: number[] = [];
  for (const name in fields) words[fields[name]] = values[name];
  return words;
}
