// Tells GBK from Latin-1. Being valid GBK is not enough, since "Gérard", "Größe" and "ação" all are.

/** Signs of GBK in text that was read as Latin-1. The common Chinese characters start with B0 to D7. */
const SIGNS_OF_GBK: readonly RegExp[] = [
  // Two characters in a row. A Latin word does not have four accented letters together.
  /\P{ASCII}{4}/u,
  // A common character that is not part of a word, as ÇÃ is in "AÇÃO".
  /(?<![A-Za-z])[\xb0-\xd7][\xa1-\xfe](?![A-Za-z])/,
  // A common character with no byte that is a letter in Latin-1.
  /[\xb0-\xbf][\xa1-\xbf]/,
];

/** Text that is not UTF-8: as GBK if it plausibly is, and otherwise as Latin-1. */
export function decodeLegacyText(bytes: Uint8Array): string {
  const latin1 = new TextDecoder("latin1").decode(bytes);
  if (!SIGNS_OF_GBK.some((sign) => sign.test(latin1))) return latin1;
  try {
    return new TextDecoder("gbk", { fatal: true }).decode(bytes);
  } catch {
    return latin1;
  }
}
