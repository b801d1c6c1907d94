/** What a user can choose for an edge. `"infinite"` gives a universe. */
export const EDGES = ["wrap", "dead", "infinite"] as const;
