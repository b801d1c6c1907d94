/** Replaces control characters, so that text from a file cannot drive the terminal. */
export function printable(text: string): string {
  return text.replace(/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "�");
}

export function note(message: string): void {
  process.stderr.write(`wasmlife: ${printable(message)}\n`);
}

export function warn(message: string): void {
  note(`warning: ${message}`);
}

/** Writes to standard output, and waits if the reader is behind. */
export function print(text: string): Promise<void> {
  return new Promise((resolve) => process.stdout.write(process.stdout.isTTY ? printable(text) : text, () => resolve()));
}

const REDRAW_MS = 250;

/** One line on standard error that rewrites itself. It appears only on a terminal, and only for long work. */
export class Progress {
  #drawnAt = performance.now();
  #visible = false;

  update(describe: () => string): void {
    if (!process.stderr.isTTY || performance.now() - this.#drawnAt < REDRAW_MS) return;
    process.stderr.write(`\r${describe().slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
    this.#drawnAt = performance.now();
    this.#visible = true;
  }

  clear(): void {
    if (this.#visible) process.stderr.write("\r\x1b[K");
    this.#visible = false;
  }
}
