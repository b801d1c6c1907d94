// The errors of the census and the search.
import { makersOf } from "../error.js";

export const OBJECTS = {
  objectsRule:
    "Objects are found only under rules with two states, Generations or History, a range of 1 or 2, and no birth on 0. {rule:quoted} is not one.",
  censusSeams:
    "A census cannot tell objects apart across shifted or twisted sides. Copy the cells to a plain torus, a board with a dead edge or the plane.",
  censusTube:
    "A census cannot follow objects along a tube or a strip. Copy the cells to a long torus, a board with a dead edge or the plane.",
  objectsTable:
    "Objects are not found under a rule table, such as {rule:quoted}. They need a two-state rule, Generations or History.",
  objectsBoundary:
    "Objects are not found among History's boundaries, such as the state 6 at ({x}, {y}), which kill their neighbors. Erase them, or change the rule to {rule:quoted}.",
  objectsPopulation:
    "Objects are found among at most {most:grouped} live or dying cells, and there are {population:grouped}. Take a part.",
  objectsExtent:
    "Objects are found within {side:grouped} cells a side, among at most {walls:grouped} walls. Run fewer generations, or select a part.",
  searchTooNew: "This search is from a newer wasmlife (version {version:quoted} of the format).",
  notASearch: "This is not the result of a search, or it is damaged.",
  searchEdited:
    "The counts of this search do not fit its {done} finished soups, so it was edited or is damaged. Use the file as it was saved, or start again.",
  searchDiffers: "The searches differ in their {name}: {first:quoted} and {second:quoted}.",
  searchNotResumed:
    "The searches differ in their {name}: the saved one has {first:quoted}, and this one {second:quoted}.",
  searchOtherShard: "The earlier search is shard {was}, and this one is {is}.",
  shardOverlaps: "Shard {name} overlaps another. Give each of the {count} once.",
  shardUnfinished: "Shard {name} is not finished. Run it again to go on.",
  shardMissing: "Shard {index}/{count} is missing.",
  badSearchRoot: "The root must be a text of 1 to {most} characters, not {root:quoted}.",
} as const;

export const { message, refusal } = makersOf(OBJECTS);
