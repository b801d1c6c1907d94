export const GROUPS = ["spaceship", "gun", "oscillator", "still", "methuselah", "scene", "cross"] as const;
export const CROSS_RULE = "R2,C2,S2-3,B3,N+";

type Text = [name: string, description: string];

/** A test confirms every period, shift and lifespan. */
export interface Entry {
  group: (typeof GROUPS)[number];
  en: Text;
  zh: Text;
  discoverer?: string;
  /** For a gun, the generations between gliders. */
  period?: number;
  /** How far a spaceship moves in a period. */
  shift?: [dx: number, dy: number];
  /** The generation from which it repeats, apart from gliders that escape. */
  lifespan?: number;
  /** The default is B3/S23. */
  rule?: string;
  /** The body of an RLE file, in which E is a wall. */
  cells: string;
}

export function rleOf(entry: Entry, language: "en" | "zh", grid = ""): string {
  const { discoverer, rule = "B3/S23", cells } = entry;
  const [name, description] = entry[language];
  return `#N ${name}\n${discoverer ? `#O ${discoverer}\n` : ""}#C ${description}\nx = 0, y = 0, rule = ${rule}Investigator${grid}\n${cells}!\n`;
}
