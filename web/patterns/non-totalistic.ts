import { NAMED_RULES } from "../engine/rules/names.js";
import type { Entry } from "./entry.js";

/**
 * Objects of rules with Hensel letters, as small random soups leave them. They are common there, so others
 * found them first. The names only describe them.
 */
export const NON_TOTALISTIC: Entry[] = [
  {
    group: "nonTotalistic",
    en: ["Just Friends ship", "Three cells that travel. Two neighbors give birth, unless they share a side."],
    zh: ["“只是朋友”飞船", "三个细胞就能飞行。两个邻居可使细胞诞生，除非它们共用一条边。"],
    period: 6,
    shift: [1, -1],
    rule: NAMED_RULES["Just Friends"],
    cells: "o$bo$bo",
  },
  {
    group: "nonTotalistic",
    en: ["tlife T ship", "The T that becomes a traffic light in Life flies here."],
    zh: ["“T 生命”的 T 形飞船", "在生命游戏中会变成交通灯的 T 形，在这里能够飞行。"],
    period: 5,
    shift: [-1, 0],
    rule: NAMED_RULES.tlife,
    cells: "bo$2o$bo",
  },
  {
    group: "nonTotalistic",
    en: ["tlife long cycle", "Six cells that take a very long way back to where they began."],
    zh: ["“T 生命”的长循环", "六个细胞绕很远的路才回到起点。"],
    period: 160,
    rule: NAMED_RULES.tlife,
    cells: "2o$3b2o$bo2bo",
  },
  {
    group: "nonTotalistic",
    en: ["Snowflakes ship", "Five cells that move at half the speed of light."],
    zh: ["“雪花”飞船", "五个细胞以光速的一半飞行。"],
    period: 2,
    shift: [-1, 0],
    rule: NAMED_RULES.Snowflakes,
    cells: "2o$o$2o",
  },
];
