// The engine speaks English, so that its entry stays small. These are the messages that the page can
// meet, in Chinese. `{}` matches a value and `…` the rest. A test holds the list to the source.

const MESSAGES: [english: string, chinese: string][] = [
  ["{} must be a whole number from {} to {}, not {}.", "{0}必须是 {1} 到 {2} 之间的整数，不能是 {3}。"],
  ["{} must be a share from 0 to 1, not {}.", "{0}必须是 0 到 1 之间的比例，不能是 {1}。"],
  ["{} must be one of {}, not {}.", "{0}必须是 {1} 之一，不能是 {2}。"],
  ["live ({}) and walls ({}) are shares…", "活细胞（{0}）与墙（{1}）的比例之和不能超过 1。"],
  ["liveCount is {}, but only {} cells are free…", "活细胞数为 {0}，但没有墙的格子只有 {1} 个。请减少活细胞数。"],
  ["Give live or liveCount…", "活细胞的比例和数量只能指定一个。"],
  [
    "{} × {} cells at ({}, {}) do not fit on the board, which is {} × {}.",
    "位于 ({2}, {3}) 的 {0} × {1} 图案超出了 {4} × {5} 的棋盘。",
  ],
  [
    "({}, {}) is outside the board, where x runs from 0 to {} and y from 0 to {}.",
    "({0}, {1}) 在棋盘之外：x 的范围是 0 到 {2}，y 的范围是 0 到 {3}。",
  ],
  ["That reaches past the limit of {}, the safe integers.", "超出了安全整数的范围 {0}。"],
  ["A result of {} × {} is past the limit of {} entries…", "{0} × {1} 的结果超过了 {2} 项的上限。请缩小范围。"],
  [
    "A board of {} × {} needs {}, past the memory limit of {}. Raise…",
    "{0} × {1} 的棋盘需要 {2} 内存，超过了 {3} 的上限。",
  ],
  ["A board of {} × {} is past the limit of {} cells a side.", "{0} × {1} 的棋盘超过了每边 {2} 格的上限。"],
  ["This size takes {}.", "此大小需要 {0} 内存。"],
  ["The pattern needs more memory than the limit of {}. Raise…", "图案所需的内存超过了 {0} 的上限。"],
  ["The platform refused {} of memory…", "系统拒绝分配 {0} 内存。请使用较小的棋盘。"],
  [
    "wasmlife needs WebAssembly with SIMD (…",
    "wasmlife 需要支持 SIMD 的 WebAssembly。请更新浏览器，或检查站点的内容安全策略。",
  ],
  ["A worker thread did not start…", "工作线程未能启动，将以单线程运行。"],
  ["A worker thread was lost…", "一个工作线程已丢失。棋盘完好，将以单线程继续运行。"],
  ["Unknown rule {}. Write it like…", "未知的规则 {0}。请写成 B3/S23、R2,C2,S2-3,B3,N+ 或 HighLife 这样的形式。"],
  ["The rule {} has birth on 0…", "规则 {0} 会在邻居数为 0 时诞生细胞，从而填满无限平面。请在有界棋盘上使用。"],
  [
    "The rule {} has an unsupported neighborhood. Use NM, NN, N+, or N@ with {} hex…",
    "规则 {0} 的邻域不受支持。请使用 NM、NN、N+，或 N@ 加 {1} 位不全为 0 的十六进制数。",
  ],
  ["The rule {} has more than two states…", "规则 {0} 的状态多于两种。仅支持两种状态的规则。"],
  ["The rule {} has range {}. The range…", "规则 {0} 的邻域半径为 {1}。半径必须是 1 或 2。"],
  ["The rule {} is non-totalistic…", "规则 {0} 不是总和型规则。仅支持按邻居数量判断的规则。"],
  ["The rule {} names a grid…", "规则 {0} 带有网格后缀，该后缀只用于文件。请在“棋盘”中设置大小和边界。"],
  [
    "The rule has a count of {}, but a cell has only {} neighbors…",
    "规则中出现了邻居数 {0}，但每个格子只有 {1} 个邻居。",
  ],
  ["The grid {} is {}. Only a torus…", "网格 {0} 是{1}。仅支持环面（:T30,20）和死边界（:P30,20）。"],
  ["The input is empty.", "输入内容为空。"],
  [
    "The input is not a pattern in a known format…",
    "输入内容不是已知格式的图案。支持 RLE、纯文本、Life 1.05 和 1.06、macrocell，以及由 0、1、X 组成的矩阵。",
  ],
  ["The input is past the limit of {} (1 GiB)…", "输入内容解压后超过了 {0}（1 GiB）的上限。"],
  ["The gzip data is damaged…", "gzip 数据已损坏或不完整。请重新获取文件。"],
  ["A line or list is past the limit of {}.", "单行或列表超过了 {0} 的上限。"],
  [
    "A number or position on line {} is too large. The limit is {}, the safe integers.",
    "第 {0} 行的数字或坐标过大，上限是安全整数 {1}。",
  ],
  [
    "Unexpected {} on line {}. This part of the file should look like: {}",
    "第 {1} 行出现了意外的 {0}。文件的这一部分应类似于：{2}",
  ],
  [
    "There is a cell in state {} on line {}. Only…",
    "第 {1} 行有状态为 {0} 的格子。仅支持死细胞（b 或 .）、活细胞（o 或 A），以及 Investigator 规则下的墙（E）。",
  ],
  ["State 6 (F) was loaded as walls…", "状态 6（F）已作为墙载入。在 Golly 中它还会杀死邻居，因此图案的演化可能不同。"],
  [
    "Row {} (line {}) has {} cells, but row 1 has {}. All…",
    "矩阵第 {0} 行（文件第 {1} 行）有 {2} 个格子，而第 1 行有 {3} 个。各行长度必须相同。",
  ],
  [
    "Row {} (line {}) has an empty cell in column {}. Write…",
    "矩阵第 {0} 行（文件第 {1} 行）的第 {2} 列为空。死细胞请写 0。",
  ],
  [
    "Row {} (line {}) has {} in column {}. A matrix…",
    "矩阵第 {0} 行（文件第 {1} 行）的第 {3} 列是 {2}。格子只能是 0、1，或表示墙的 X 或 -1。",
  ],
  ["The matrix has an empty row on line {}, and…", "矩阵在第 {0} 行有空行，其后还有内容。请只提供一个不含空行的矩阵。"],
  ["The list is cut short on line {}: a closing…", "列表在第 {0} 行中断：缺少右方括号 ]。"],
  [
    "The node on line {} uses node {}, which is not an earlier node of level {}.",
    "第 {0} 行的节点引用了节点 {1}，但它不是此前定义的第 {2} 层节点。",
  ],
  [
    "The pattern does not fit on a board of {} × {}. Where it lies, it needs at least {} × {}.",
    "{0} × {1} 的棋盘放不下该图案。按其位置，至少需要 {2} × {3}。",
  ],
  [
    "The output would be past the limit of {} characters…",
    "输出将超过 {0} 个字符的上限。Macrocell 格式可以保存有重复结构的巨大图案；其他图案请分块保存。",
  ],
  ["The format {} cannot hold walls…", "{0} 格式无法保存墙。请使用 rle、mc 或 matrix，或者去掉墙。"],
  ["The format {} does not keep the board's size, {}.", "{0} 格式不保存棋盘大小（{1}）。"],
  ["The format {} does not keep the dead edge.", "{0} 格式不保存死边界。"],
  ["The format {} does not keep the generation, {}.", "{0} 格式不保存代数（{1}）。"],
  ["The format {} does not keep the rule, {}.", "{0} 格式不保存规则（{1}）。"],
];

/** Values that are words. */
const WORDS = new Map(
  Object.entries({
    width: "列数",
    height: "行数",
    live: "活细胞比例",
    liveCount: "活细胞数",
    walls: "墙的比例",
    seed: "种子",
    generation: "代数",
    interval: "间隔",
    edge: "边界",
    "a Klein bottle": "克莱因瓶",
    "a cross-surface": "交叉曲面",
    "a sphere": "球面",
    "infinite along a side of 0": "某一边为 0 的无限网格",
    "a torus with a shift": "带错位的环面",
    "of an unknown topology": "未知的拓扑结构",
  }),
);

export function engineMessageInChinese(message: string): string | undefined {
  for (const [english, chinese] of MESSAGES) {
    const pattern = english
      .split("{}")
      .map((part) => part.replace(/[.*+?^$()|[\]\\]/g, "\\$&"))
      .join("(.+?)")
      .replace("…", ".*");
    const values = new RegExp(`^${pattern}$`, "s").exec(message)?.slice(1);
    if (values) return chinese.replace(/\{(\d)\}/g, (_, index: number) => WORDS.get(values[index]) ?? values[index]);
  }
  return undefined;
}
