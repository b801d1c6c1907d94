/** By the keys of `NAMED_RULES`. */
const CHINESE_NAMES: ReadonlyMap<string, string> = new Map([
  ["Life", "生命游戏"],
  ["HighLife", "高生命"],
  ["Seeds", "种子"],
  ["Day & Night", "昼与夜"],
  ["Life without Death", "不死生命"],
  ["2x2", "2×2 方块"],
  ["34 Life", "34 生命"],
  ["Amoeba", "变形虫"],
  ["Anneal", "退火"],
  ["Assimilation", "同化"],
  ["Coagulations", "凝结"],
  ["Coral", "珊瑚"],
  ["Diamoeba", "菱形变形虫"],
  ["DryLife", "干燥生命"],
  ["Gnarl", "树瘤"],
  ["LongLife", "长寿生命"],
  ["Maze", "迷宫"],
  ["Mazectric", "长廊迷宫"],
  ["Morley", "莫利"],
  ["Pedestrian Life", "行人生命"],
  ["Replicator", "复制子"],
  ["Serviettes", "餐巾"],
  ["Stains", "污渍"],
  ["Walled Cities", "围城"],
  ["Just Friends", "只是朋友"],
  ["Snowflakes", "雪花"],
  ["tlife", "T 生命"],
  ["Brian's Brain", "布赖恩之脑"],
  ["Star Wars", "星球大战"],
  ["Frogs", "青蛙"],
  ["Spirals", "螺旋"],
  ["Bosco", "博斯科"],
  ["Waffle", "华夫饼"],
]);

/** What to call a named rule on the page. A name with no translation stays as it is. */
export function ruleNameIn(language: "en" | "zh", name: string): string {
  return language === "zh" ? (CHINESE_NAMES.get(name) ?? name) : name;
}
