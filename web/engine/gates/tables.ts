// Truth tables: a bit for each case, 32 cases a word.
import { bitCount } from "../bits.js";
import { operate, type Operation } from "./circuit.js";

export type Table = readonly number[];

export function combine(operation: Operation, first: Table, second: Table): Table {
  const result: number[] = [];
  for (let word = 0; word < first.length; word++) result.push(operate(operation, first[word], second[word]));
  return result;
}

/** In how many cases both tables are set. */
export function countBoth(first: Table, second: Table): number {
  let count = 0;
  for (let word = 0; word < first.length; word++) count += bitCount(first[word] & second[word]);
  return count;
}

export function isEmpty(table: Table): boolean {
  return table.every((bits) => bits === 0);
}
