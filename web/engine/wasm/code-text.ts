// A kernel's bytes as text that gzips almost as well as the bytes would. Hex and base64 do not: they
// take two characters a byte, or break up what repeats. Here the commonest bytes get a character each,
// from those that are commonest in the code around them, and any other byte takes an escape and a character.

export const CHARACTERS = "et(),nrsiao.h=l;c{}0[]1u:dp#fm>g+-y&b?w2v!x*|/4Ak368_SEI<5MTCOPBR97LNDWUFGHjzqVKYJZQX";
export const ESCAPES = " %@^";

/** The text starts with the byte for each of `CHARACTERS`, all of them escaped. */
export function bytesOfText(text: string): number[] {
  const bytes: number[] = [];
  for (let at = 0; at < text.length; at++) {
    const escape = ESCAPES.indexOf(text[at]);
    const index = CHARACTERS.indexOf(text[escape < 0 ? at : ++at]);
    bytes.push(escape < 0 ? bytes[index] : 64 * escape + index);
  }
  return bytes.slice(CHARACTERS.length);
}
