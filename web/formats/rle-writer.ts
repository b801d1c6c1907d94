import { ALIVE, type Cell, DEAD } from "../engine/types.js";
import { taggedLines } from "./info.js";
import { checkOutputSize, Output, scanSubject, type Subject } from "./output.js";
import { gridCorner, ruleLineOf } from "./rule-line.js";

const LINE_LENGTH = 70;
/** A gap across the whole plane is too long for one safe count. */
const LONGEST_ITEM = 2 ** 52;
const NEXT_ROW = 36;

export function writeRle(subject: Subject): string {
  const { field, info, walls, area } = subject;
  // A run and the gap before it take at least two characters.
  checkOutputSize(2 * field.estimateRuns());
  const position = field.frame ? [gridCorner(area.width), gridCorner(area.height)] : [area.x, area.y];
  const output = new Output(
    `#CXRLE Pos=${position.join(",")}${field.generation > 0 ? ` Gen=${field.generation}` : ""}\n` +
      `${taggedLines(info)}x = ${area.width}, y = ${area.height}, rule = ${ruleLineOf(field, walls)}\n`,
  );
  const [dead, alive, wall] = Array.from(walls ? ".AE" : "boE", (letter) => letter.charCodeAt(0));
  let column = 0;
  const item = (count: number, letter: number): void => {
    const length = count === 1 ? 1 : count < 10 ? 2 : String(count).length + 1;
    if ((column += length) > LINE_LENGTH) {
      output.byte(10);
      column = length;
    }
    if (count >= 10) output.ascii(String(count));
    else if (count > 1) output.byte(48 + count);
    output.byte(letter);
  };
  const gap = (from: number, to: number, letter: number): void => {
    for (; to - from > LONGEST_ITEM; from += LONGEST_ITEM) item(LONGEST_ITEM, letter);
    if (to > from) item(to - from, letter);
  };

  // The run that ends at (nextX, nextY) waits, in case the next piece continues it.
  let { x: nextX, y: nextY } = area;
  let waiting = 0;
  let waitingCell: Cell = DEAD;
  const flush = (): void => {
    if (waiting > 0) item(waiting, waitingCell === ALIVE ? alive : wall);
    waiting = 0;
  };
  scanSubject(subject, (x, y, length, cell) => {
    if (x !== nextX || y !== nextY || cell !== waitingCell) {
      flush();
      gap(nextY, y, NEXT_ROW);
      gap(y === nextY ? nextX : area.x, x, dead);
    }
    waiting += length;
    waitingCell = cell;
    nextX = x + length;
    nextY = y;
  });
  flush();
  item(1, 33);
  output.byte(10);
  return output.finish();
}
