// The course's own format: a row a line, of 0, 1, and X or -1 for a wall.
import { LifeError, phrase, show } from "../engine/errors.js";
import { type RunVisitor, visitRuns } from "../engine/field.js";
import { type Cell, WALL } from "../engine/types.js";
import { decodeText, type Lines } from "./lines.js";
import { type WriterInput, writePicture } from "./output.js";
import { type Pattern, type Point, unexpected } from "./pattern.js";
import { checkSides } from "./rule-line.js";

/** A row that starts with one of these is damaged, and no comment. */
export const SPREADSHEET_ERROR = /^#(?:DIV\/0!|N\/A|VALUE!|REF!|NAME\?|NUM!|NULL!)[,;\s]/;
const SAMPLE_LIST = "[[0, 1, 0], [-1, 0, 1]]";
/** One more than the widest board, so that splitting a huge line stops early. */
const MOST_FIELDS = 65_537;

/** `source` starts at the first row. */
export function readMatrix(source: Lines, isList: boolean): Pattern {
  const rows: Int8Array[] = [];
  for (const { text, line } of (isList ? rowsOfList : rowsOfLines)(source.afterHere())) {
    const row = parseRow(text.normalize("NFKC"), rows.length + 1, line);
    checkSides({ width: row.length, height: rows.push(row) });
    if (row.length === rows[0].length) continue;
    throw new LifeError(
      "invalid-pattern",
      phrase(
        "matrix-row-length",
      )`Row ${rows.length} (line ${line}) has ${row.length} cells, but row 1 has ${rows[0].length}. All rows of a matrix must be as long.`,
    );
  }
  const scan = (visit: RunVisitor, { x, y }: Point): void =>
    rows.forEach((cells, row) => visitRuns({ x, y: y + row, cells }, visit, false));
  return {
    info: { comments: [] },
    size: { width: rows[0].length, height: rows.length },
    isBoard: true,
    cells: { scan },
  };
}

interface RowText {
  text: string;
  line: number;
}

function* rowsOfLines(lines: Lines): Generator<RowText> {
  let gap: number | undefined;
  while (lines.next()) {
    const text = lines.text;
    if (text.startsWith("#") && !SPREADSHEET_ERROR.test(text)) continue;
    if (/^[\s,;]*$/.test(text)) gap ??= lines.number;
    else if (gap === undefined) yield { text, line: lines.number };
    else
      throw new LifeError(
        "invalid-pattern",
        phrase(
          "matrix-empty-row",
        )`The matrix has an empty row on line ${gap}, and more after it. Give one matrix, with no empty rows.`,
      );
  }
}

/** The rows of a Python, NumPy or JSON list: its innermost brackets. */
function* rowsOfList({ bytes, number }: Lines): Generator<RowText> {
  const text = decodeText(bytes);
  let line = number + 1;
  let depth = 0;
  let [last, lastAt, nested] = ["", 0, false];
  for (const { 0: bracket, index } of text.matchAll(/[[\]]/g)) {
    const between = text.slice(lastAt, index);
    if (bracket === "]" && last === "[") yield { text: between.replace(/\s+/g, " ").trim().replace(/,$/, ""), line };
    else if (last !== "" && (/[^\s,]/.test(between) || (depth === 0 && nested)))
      throw unexpected(between.trim() || bracket, line, SAMPLE_LIST);
    line += between.match(/\r\n?|\n/g)?.length ?? 0;
    depth += bracket === "[" ? 1 : -1;
    if (depth < 0 || depth > 2) throw unexpected(bracket, line, SAMPLE_LIST);
    nested ||= depth === 2;
    [last, lastAt] = [bracket, index + 1];
  }
  if (depth > 0)
    throw new LifeError(
      "invalid-pattern",
      phrase("list-cut-short")`The list is cut short on line ${line}: a closing ] is missing.`,
    );
  const after = text.slice(lastAt).trim();
  // NumPy ends with the likes of ", dtype=int8)".
  if (!/^(?:,\s*(?:shape|dtype)=.*|[,);]*)$/.test(after)) throw unexpected(after, line, SAMPLE_LIST);
}

/** Whether what looks like a title is the first row with a word in it, such as `NaN,1,0`. */
export function isDamagedRow(title: Lines, firstRow: Lines): boolean {
  const [text, next] = [title, firstRow].map((source) => {
    const lines = source.afterHere();
    lines.next();
    return lines.text;
  });
  const fields = fieldsOf(text);
  const cells = fields.filter((field) => cellOf(unquoted(field)) !== undefined).length;
  // "Generation 0" above two columns is still a title.
  const enough = /[,;\t]|^(?:nan|inf|null)/i.test(text) ? cells > 0 : 2 * cells > fields.length;
  return enough && title.number + 1 === firstRow.number && fields.length === fieldsOf(next).length;
}

function fieldsOf(text: string): string[] {
  // Where a semicolon or a tab separates the cells, a comma is a decimal comma.
  if (text.includes(";")) return text.split(";", MOST_FIELDS);
  if (text.includes(",") && !text.replace(/,\s+/g, "").includes("\t")) return text.split(",", MOST_FIELDS);
  return text.split(text.includes("\t") && !text.includes(" ") ? "\t" : /\s+/, MOST_FIELDS);
}

function parseRow(text: string, row: number, line: number): Int8Array {
  let fields = fieldsOf(text);
  if (fields.length === 1 && !text.includes(".") && !/e/i.test(text))
    fields = unquoted(text)
      .slice(0, 2 * MOST_FIELDS)
      .match(/[-−+]?./gu) ?? [""];
  const cells = new Int8Array(fields.length);
  fields.forEach((field, column) => {
    const cell = field === "0" ? 0 : field === "1" ? 1 : cellOf(unquoted(field));
    if (cell !== undefined) cells[column] = cell;
    else if (unquoted(field) === "")
      throw new LifeError(
        "invalid-pattern",
        phrase(
          "matrix-empty-cell",
        )`Row ${row} (line ${line}) has an empty cell in column ${column + 1}. Write 0 for a dead cell.`,
      );
    else
      throw new LifeError(
        "invalid-pattern",
        phrase(
          "matrix-bad-cell",
        )`Row ${row} (line ${line}) has ${show(field.trim())} in column ${column + 1}. A matrix cell is 0, 1, or X or -1 for a wall.`,
      );
  });
  return cells;
}

function unquoted(field: string): string {
  return field
    .trim()
    .replace(/^(["'])(.*)\1$/, "$2")
    .trim();
}

function cellOf(field: string): Cell | undefined {
  if (field === "X" || field === "x") return WALL;
  const spelling = field.replace("−", "-").replace(",", ".");
  // "001" is more likely three cells than one.
  const value = /^[+-]?(?:\d(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i.test(spelling) ? Number(spelling) : NaN;
  return value === 0 || value === 1 || value === -1 ? value : undefined;
}

export function writeMatrix(input: WriterInput): string {
  if (input.area.width * input.area.height < 2 ** 28) checkSides(input.area);
  return writePicture(input, "", "X01", true);
}
