// Golly's quadtree format. It is read and written as a tree, never cell by cell.
import { beyondSafeIntegers } from "../engine/checks.js";
import { LifeError, phrase } from "../engine/errors.js";
import { resolveRule } from "../engine/rules/rule.js";
import { ALIVE, WALL } from "../engine/types.js";
import { EMPTY, type Forest, LEAF_LEVEL, type Tree } from "../engine/universe/forest.js";
import { cropped, moved } from "../engine/universe/tree-operations.js";
import type { Store, Tile } from "../engine/universe/store.js";
import { cellOf } from "../engine/universe/tree-queries.js";
import { newUniverseField } from "../engine/universe/universe.js";
import { UniverseField } from "../engine/universe/universe-field.js";
import { readTaggedLine, taggedLines } from "./info.js";
import { characterAt, type Lines } from "./lines.js";
import { Output, type WriterInput } from "./output.js";
import { type Pattern, safeInteger, unexpected } from "./pattern.js";
import { gridCorner, RULE_LINE, ruleLineOf } from "./rule-line.js";
import { type CellOfState, WALL_STATE } from "./states.js";

/** A two-state file's leaves are 8 × 8. */
const BLOCK_LEVEL = 3;
/** A macrocell's square lies one row lower than a tree's. */
const ROW_SHIFT = 1;
const HIGHEST_USEFUL_LEVEL = 55;

/** `source` starts after the signature. */
export function readMacrocell(source: Lines): Pattern {
  const buildTree = (forest: Forest, states: CellOfState): Tree =>
    new NodeReader(forest, states).read(source.afterHere());
  const pattern: Pattern = { info: { comments: [] }, position: "absolute", cells: { buildTree } };
  for (const lines = source.afterHere(); lines.next();) {
    if (!lines.startsWith("#")) continue;
    const text = lines.text;
    if (RULE_LINE.test(text)) pattern.rule = text.slice(2);
    else if (!/^#G(?![a-z])/i.test(text)) readTaggedLine(pattern.info, text);
    else if (/^#G\s*\d+$/i.test(text)) pattern.generation = safeInteger(text.slice(2), lines.number);
    else throw unexpected(text, lines.number, "#G 100");
  }
  return pattern;
}

class NodeReader {
  readonly #forest: Forest;
  readonly #states: CellOfState;
  /** By node number. Node 0 is empty at any level. */
  readonly #levels: number[] = [0];
  /** From level 4 up, an id. Below, where the node's 8 live rows and 8 wall rows start in `#rows`. */
  readonly #places: number[] = [0];
  #rows = new Uint8Array(1024);
  #filled = 16;
  readonly #tile = new Uint16Array(32);

  constructor(forest: Forest, states: CellOfState) {
    this.#forest = forest;
    this.#states = states;
  }

  read(lines: Lines): Tree {
    while (lines.next()) {
      if (lines.isBlank || lines.startsWith("#")) continue;
      if (lines.startsWith(".") || lines.startsWith("*") || lines.startsWith("$")) this.#readBlock(lines);
      else this.#readBranch(lines.text, lines.number);
    }
    const tree = cropped(this.#forest, this.#root());
    if (tree.level > HIGHEST_USEFUL_LEVEL) throw beyondSafeIntegers();
    const level = this.#levels[this.#levels.length - 1];
    // A root smaller than a tree's was put with its top-left corner at (0, 0).
    const corner = level > LEAF_LEVEL ? 0 : -(2 ** Math.max(0, level - 1));
    return moved(this.#forest, tree, corner, corner + ROW_SHIFT);
  }

  #root(): Tree {
    const root = this.#levels.length - 1;
    const [level, place] = [this.#levels[root], this.#places[root]];
    if (level > LEAF_LEVEL) return { id: place, level };
    const leaf = level === LEAF_LEVEL ? place : this.#forest.leaf(this.#combine([root, 0, 0, 0], 8));
    return { id: this.#forest.join(0, 0, 0, leaf), level: EMPTY.level };
  }

  #readBlock({ bytes, start, end, number }: Lines): void {
    const tile = this.#tile.fill(0);
    for (let at = start, x = 0, y = 0; at < end; at++) {
      const mark = String.fromCharCode(bytes[at]);
      if (mark === "$") [x, y] = [0, y + 1];
      else if (x > 7 || y > 7 || (mark !== "*" && mark !== "."))
        throw unexpected(characterAt(bytes, at), number, ".*$..*$***$ (8 × 8)");
      else tile[y] |= Number(mark === "*") << x++;
    }
    this.#addSmall(BLOCK_LEVEL, tile);
  }

  #readBranch(text: string, line: number): void {
    const [level, ...children] =
      /^(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)$/
        .exec(text)
        ?.slice(1)
        .map((digits) => safeInteger(digits, line)) ?? [];
    if (!level) throw unexpected(text, line, "4 0 0 0 1");
    if (level === 1) {
      const tile = this.#tile.fill(0);
      children.forEach((state, quadrant) => {
        const cell = this.#states(state, line);
        if (cell !== 0) tile[(cell === WALL ? 16 : 0) + (quadrant >> 1)] |= 1 << (quadrant & 1);
      });
      return this.#addSmall(level, tile);
    }
    const wrong = children.find((child) => child !== 0 && this.#levels[child] !== level - 1);
    if (wrong !== undefined) {
      throw new LifeError(
        "invalid-pattern",
        phrase(
          "macrocell-node",
        )`The node on line ${line} uses node ${wrong}, which is not an earlier node of level ${level - 1}.`,
      );
    }
    if (level < LEAF_LEVEL) return this.#addSmall(level, this.#combine(children, 1 << (level - 1)));
    const [nw, ne, sw, se] = children.map((child) => this.#places[child]);
    this.#levels.push(level);
    this.#places.push(
      level === LEAF_LEVEL ? this.#forest.leaf(this.#combine(children, 8)) : this.#forest.join(nw, ne, sw, se),
    );
  }

  #combine(children: number[], half: number): Tile {
    const tile = this.#tile.fill(0);
    children.forEach((child, quadrant) => {
      for (let row = 0; row < half; row++) {
        const [from, to] = [this.#places[child] + row, (quadrant >> 1) * half + row];
        tile[to] |= this.#rows[from] << ((quadrant & 1) * half);
        tile[to + 16] |= this.#rows[from + 8] << ((quadrant & 1) * half);
      }
    });
    return tile;
  }

  #addSmall(level: number, tile: Tile): void {
    if (this.#filled === this.#rows.length) {
      const larger = new Uint8Array(2 * this.#filled);
      larger.set(this.#rows);
      this.#rows = larger;
    }
    this.#levels.push(level);
    this.#places.push(this.#filled);
    for (let row = 0; row < 16; row++) this.#rows[this.#filled++] = tile[row + (row & 8)];
  }
}

export function writeMacrocell({ field, info, walls, area }: WriterInput): string {
  const generation = field.generation > 0 ? `#G ${field.generation}\n` : "";
  const output = new Output(`[M2] (wasmlife)\n#R ${ruleLineOf(field, walls)}\n${generation}${taggedLines(info)}`);
  // The shifted tree is built elsewhere, so that a world at its memory cap can still be saved.
  const scratch = newUniverseField(resolveRule({}));
  try {
    if (field instanceof UniverseField) scratch.paste(field, 0, 0);
    else scratch.paste(field, gridCorner(area.width), gridCorner(area.height));
    const forest = scratch.forest;
    writeNodes(
      output,
      forest.store,
      forest.build(() => moved(forest, scratch.tree, 0, -ROW_SHIFT)),
      walls,
    );
  } finally {
    scratch.dispose();
  }
  return output.finish();
}

function writeNodes(output: Output, store: Store, tree: Tree, walls: boolean): void {
  const numbers = new Map<string, number>();
  const numberOf = (line: string): number => {
    if (line === "" || /^\d+ 0 0 0 0$/.test(line)) return 0;
    if (!numbers.has(line)) output.ascii(`${line}\n`);
    return numbers.get(line) ?? numbers.set(line, numbers.size + 1).size;
  };
  const branch = (level: number, child: (quadrant: number) => number): number =>
    numberOf(`${level} ${child(0)} ${child(1)} ${child(2)} ${child(3)}`);

  const tile = new Uint16Array(32);
  const square = (level: number, x: number, y: number): number => {
    if (level === 0) return cellOf(tile, x, y) === WALL ? WALL_STATE : cellOf(tile, x, y);
    if (level === BLOCK_LEVEL && !walls) return numberOf(blockText(tile, x, y));
    return branch(level, (quadrant) =>
      square(level - 1, x + ((quadrant & 1) << (level - 1)), y + ((quadrant >> 1) << (level - 1))),
    );
  };
  const written = new Map([[0, 0]]);
  const node = (id: number, level: number): number => {
    let number = written.get(id);
    if (number !== undefined) return number;
    if (level === LEAF_LEVEL) store.readTile(id, tile);
    number =
      level === LEAF_LEVEL
        ? square(level, 0, 0)
        : branch(level, (quadrant) => node(store.child(id, quadrant), level - 1));
    written.set(id, number);
    return number;
  };
  node(tree.id, tree.level);
}

function blockText(tile: Tile, left: number, top: number): string {
  let text = "";
  for (let y = top; y < top + 8; y++) {
    for (let x = left; ((tile[y] >> left) & 255) >> (x - left) !== 0; x++)
      text += cellOf(tile, x, y) === ALIVE ? "*" : ".";
    text += "$";
  }
  return text.includes("*") ? text.replace(/\$+$/, "$") : "";
}
