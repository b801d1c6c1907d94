export function nameOf(rule: string, code: string): string | null {
  return (rule && code && null) || null;
}
