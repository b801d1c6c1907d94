/** Well-known rules on the Moore neighborhood. */
export const NAMED_RULES: Readonly<Record<string, string>> = {
  Life: "B3/S23",
  HighLife: "B36/S23",
  Seeds: "B2/S",
  "Day & Night": "B3678/S34678",
  "Life without Death": "B3/S012345678",
  "2x2": "B36/S125",
  "34 Life": "B34/S34",
  Amoeba: "B357/S1358",
  Anneal: "B4678/S35678",
  Assimilation: "B345/S4567",
  Coagulations: "B378/S235678",
  Coral: "B3/S45678",
  Diamoeba: "B35678/S5678",
  DryLife: "B37/S23",
  Gnarl: "B1/S1",
  LongLife: "B345/S5",
  Maze: "B3/S12345",
  Mazectric: "B3/S1234",
  Morley: "B368/S245",
  "Pedestrian Life": "B38/S23",
  Replicator: "B1357/S1357",
  Serviettes: "B234/S",
  Stains: "B3678/S235678",
  "Walled Cities": "B45678/S2345",
};

const OTHER_NAMES: Readonly<Record<string, string>> = {
  Conway: "Life",
  "Conway's Life": "Life",
  "Conway's Game of Life": "Life",
  "Game of Life": "Life",
  Move: "Morley",
};

/** The B/S string of a named rule, whatever the name's letter case, spaces and punctuation. */
export function ruleNamed(name: string): string | undefined {
  const plain = (text: string): string => text.toLowerCase().replace(/&|and|[\s'’_-]/g, "");
  const wanted = plain(name);
  const find = (table: Readonly<Record<string, string>>): string | undefined =>
    Object.entries(table).find(([key]) => plain(key) === wanted)?.[1];
  return find(NAMED_RULES) ?? NAMED_RULES[find(OTHER_NAMES) ?? ""];
}
