// Paragraphs and columns for a terminal, where a Chinese character is two columns wide.

const WIDE = /[\u2e80-\u9fff\uff00-\uff60]/g;
/* eslint-disable-next-line no-control-regex -- A color code starts with a control character. */
const COLOR = /\x1b\[[\d;]*m/g;
/** Where a line may not break: within a word, a pair in parentheses, or before Chinese punctuation. */
const UNBROKEN = /(?:\([^()]{1,14}\)|[^\s\u2e80-\u9fff\uff00-\uff60])+[，。；：、）]* *|（?[^ ][，。；：、）]* */g;

function widthOf(text: string): number {
  return text.replace(COLOR, "").replace(WIDE, "  ").length;
}

/** `first` stands before the first line, and as many spaces before the others. */
export function paragraph(text: string, columns: number, first = ""): string[] {
  const lines = [first];
  for (const [word] of text.matchAll(UNBROKEN)) {
    const line = lines[lines.length - 1];
    if (line.length > first.length && widthOf(line + word.trimEnd()) > columns)
      lines.push(" ".repeat(first.length) + word);
    else lines[lines.length - 1] += word;
  }
  return lines.map((line) => line.trimEnd());
}

export function sideBySide(blocks: string[][], gap: number): string[] {
  const widths = blocks.map((lines) => Math.max(...lines.map(widthOf)) + gap);
  return Array.from({ length: Math.max(...blocks.map(({ length }) => length)) }, (_, row) =>
    blocks
      .map((lines, index) => (lines[row] ?? "") + " ".repeat(widths[index] - widthOf(lines[row] ?? "")))
      .join("")
      .trimEnd(),
  );
}
