/** A rule string for a sentence or a caption, where a whole map would take several lines. */
export function shortRule(rule: string): string {
  return rule.length > 40 ? `${rule.slice(0, 24)}…` : rule;
}
