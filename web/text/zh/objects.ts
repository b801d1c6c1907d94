import type { OBJECTS } from "../en/objects.js";
import type { Translation } from "../message.js";

export const OBJECTS_ZH: Translation<typeof OBJECTS> = {
  objectsRule:
    "只能在两种状态（可带衰亡状态或 History）、范围为 1 或 2、且不在 0 个邻居时诞生的规则下识别图案，{rule} 不是这样的规则。",
  censusSeams:
    "边界错位或扭转时，无法区分跨过边界的图案，因此不能统计。请把细胞复制到普通环面、死边界的棋盘或无限平面上。",
  censusTube: "无法沿管道或长条追踪图案，因此不能统计。请把细胞复制到足够长的环面、死边界的棋盘或无限平面上。",
  objectsTable: "不能在 {rule} 这样的规则表下识别图案。识别图案需要两种状态的规则、带衰亡状态的规则或 History 规则。",
  objectsBoundary:
    "History 的边界会杀死相邻的细胞，所以有边界时不能识别图案，例如 ({x}, {y}) 处的状态 6。请擦掉边界，或把规则改为 {rule}。",
  objectsPopulation: "识别图案时存活和正在衰亡的细胞最多 {most} 个，而这里有 {population} 个。请只取一部分。",
  objectsExtent: "识别图案时每边最多 {side} 格，墙最多 {walls} 格。请少运行几代，或只选取一部分。",
  searchTooNew: "这份搜索结果来自更新的 wasmlife（格式版本 {version}）。",
  notASearch: "这不是搜索结果，或者已经损坏。",
  searchEdited: "这次搜索的计数与已完成的数量（{done}）不符，文件被修改过或已损坏。请使用保存时的原文件，或重新开始。",
  searchDiffers: "两次搜索的设置不同：{first} 与 {second}。",
  searchNotResumed: "两次搜索的设置不同：已保存的是 {first}，而这次是 {second}。",
  searchOtherShard: "先前的搜索是第 {was} 份，而这次是第 {is} 份。",
  shardOverlaps: "第 {name} 份与另一份重叠。{count} 份中的每一份只能给出一次。",
  shardUnfinished: "第 {name} 份还没有完成。再次运行即可继续。",
  shardMissing: "缺少第 {index}/{count} 份。",
  badSearchRoot: "搜索的种子文本必须是 1 到 {most} 个字符，不能是 {root}。",
};
