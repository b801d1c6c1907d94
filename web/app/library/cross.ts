import { CROSS_RULE, type Entry } from "./entry.js";

/**
 * What B3/S23 leaves on extended von Neumann. These come from a census of 200 soups (256 × 256, dead
 * edge, 35% alive, seeds 1 to 200) after 2,000 generations. The names are this project's own.
 */
export const CROSS: Entry[] = [
  { group: "cross", en: ["Rod", "Conway's blinker stands still here. It is the commonest object."], zh: ["短棒", "康威的闪光灯在这里静止不动，是最常见的图案。"], period: 1, rule: CROSS_RULE, cells: "3o" },
  { group: "cross", en: ["Long rod", "Four in a line, the second commonest."], zh: ["长棒", "四个细胞排成一线，第二常见。"], period: 1, rule: CROSS_RULE, cells: "4o" },
  { group: "cross", en: ["Brick", "A solid 3 × 2 slab."], zh: ["砖块", "实心的 3 × 2 长方形。"], period: 1, rule: CROSS_RULE, cells: "3o$3o" },
  { group: "cross", en: ["Rails", "Two rods that see each other across a gap."], zh: ["铁轨", "两根短棒隔着空隙互为邻居。"], period: 1, rule: CROSS_RULE, cells: "3o2$3o" },
  { group: "cross", en: ["Hook", "A still life of six cells in a zigzag."], zh: ["钩子", "六个细胞曲折排列的静物。"], period: 1, rule: CROSS_RULE, cells: "2o$o$bo$2o" },
  { group: "cross", en: ["Square", "The block is still under both neighborhoods."], zh: ["小方块", "方块在两种邻域下都是静物。"], period: 1, rule: CROSS_RULE, cells: "2o$2o" },
  { group: "cross", en: ["Flicker", "The smallest common oscillator, with four cells."], zh: ["闪烁", "最小的常见振荡器，只有四个细胞。"], period: 2, rule: CROSS_RULE, cells: "2o$o$bo" },
  { group: "cross", en: ["Notched brick", "A brick with one more cell, which will not keep still."], zh: ["缺角砖", "砖块多了一个细胞，便不再静止。"], period: 2, rule: CROSS_RULE, cells: "3o$2o$2o" },
  { group: "cross", en: ["Bracket", "The commonest oscillator in the soups."], zh: ["方括号", "随机棋盘中最常见的振荡器。"], period: 4, rule: CROSS_RULE, cells: "2o$o$o$2o" },
  { group: "cross", en: ["Wide bracket", "A bracket with its tips one cell farther out."], zh: ["宽方括号", "两端向外多伸出一格的方括号。"], period: 4, rule: CROSS_RULE, cells: "obo$o$o$obo" },
  { group: "cross", en: ["Goblet", "The commonest oscillator of period 3."], zh: ["高脚杯", "最常见的周期 3 振荡器。"], period: 3, rule: CROSS_RULE, cells: "o2bo$o2bo$b2o$o2bo" },
  { group: "cross", en: ["Bench", "A rare oscillator of eight cells."], zh: ["长凳", "由八个细胞组成的罕见振荡器。"], period: 6, rule: CROSS_RULE, cells: "o2bo$4o2$o2bo" },
  { group: "cross", en: ["Tangle", "Eight cells with a long cycle."], zh: ["线团", "八个细胞，周期很长。"], period: 8, rule: CROSS_RULE, cells: "o2bo$2o$2o$bobo" },
  { group: "cross", en: ["Gate", "The longest period that the soups gave."], zh: ["门", "随机棋盘中出现过的最长周期。"], period: 10, rule: CROSS_RULE, cells: "ob2o$o4bo$o4bo$o4bo" },
];
