import { NAMED_RULES } from "../engine/rules/names.js";
import type { Entry } from "./entry.js";

/** Small starts that show what well-known rules do. A credit is for the rule, as Golly's help gives it. */
export const MANY_STATES: Entry[] = [
  {
    group: "manyStates",
    en: ["Brian's Brain", "Every cell fires once and then rests, so nothing stands still."],
    zh: ["布赖恩之脑", "每个细胞只闪一次便要休息，所以没有东西能静止不动。"],
    discoverer: "Brian Silverman",
    rule: NAMED_RULES["Brian's Brain"],
    cells: "3obob3o$obobobobo2$2bo3bo$bo5bo$2bo3bo2$obobobobo$3obob3o",
  },
  {
    group: "manyStates",
    en: ["Star Wars", "Ships with fading tails fly among fortresses that they build and wreck."],
    zh: ["星球大战", "拖着尾迹的飞船在堡垒之间穿梭，一边建造一边摧毁。"],
    discoverer: "Mirek Wojtowicz",
    rule: NAMED_RULES["Star Wars"],
    cells: "2o$2o2bo2$4bo$2b3o",
  },
  {
    group: "manyStates",
    en: ["Spirals", "Waves roll outward from a few cells, and curl where they break."],
    zh: ["螺旋", "波纹从几个细胞向外扩散，在断裂处卷曲起来。"],
    rule: NAMED_RULES.Spirals,
    cells: "3bo2$3b2o$3o$b2obo",
  },
  {
    group: "manyStates",
    en: ["Bosco's bug", "A hollow ship under a rule that counts 120 neighbors."],
    zh: ["博斯科虫", "一艘空心的飞船，它的规则要数 120 个邻居。"],
    discoverer: "Kellie Evans",
    period: 16,
    shift: [8, -8],
    rule: NAMED_RULES.Bosco,
    cells: "3b5o$2b6o$2b7o$2b8o$b3o3b5o$3o5b4o$3o5b4o$bo6b4o$b2o4b5o$2b2ob6o$3b5o$5b2o",
  },
  {
    group: "manyStates",
    en: ["Waffle", "A round start spreads into a lattice. Each cell looks seven cells away."],
    zh: ["华夫饼", "一个圆形的开局铺展成格纹。每个格子能看到七格之外。"],
    discoverer: "Kellie Evans",
    rule: NAMED_RULES.Waffle,
    cells: "9bo$5b9o$4b11o$3b13o$2b15o$b17o$b17o$b17o$b17o$19o$b17o$b17o$b17o$b17o$2b15o$3b13o$4b11o$5b9o$9bo",
  },
];
