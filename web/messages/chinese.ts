// Every error and warning in Chinese. It is apart from the engine, so that the engine's entry stays small.
// A value that is English, such as a platform's own message, is left out.
import { reword, type Rewordable, type Wording } from "./reword.js";

const SUPPORTED_GRIDS = "仅支持环面（:T30,20）和死边界（:P30,20）。";

export const CHINESE: Wording = {
  templates: {
    // Homework
    "homework-rule": "检查作业只支持按邻居个数判断生死的规则，不支持 {0}。",
    "homework-no-board": "没有找到棋盘。请让程序每行打印棋盘的一行，例如 0 1 X 0。",
    "homework-one-board":
      "只找到一个棋盘（{0} 行，{1} 列）。至少需要连续的两代。如果其实是几个棋盘连在一起，请指定每个棋盘的行数。",
    "homework-sizes":
      "第 {0} 个棋盘是 {1} 行 {2} 列，而第 1 个是 {3} 行 {4} 列。每一代的大小必须相同。请不要在棋盘的各行上打印别的内容。",
    "homework-crashed": "程序还没打印出两个棋盘，就因 {0} 而停止了。",
    "homework-source": "这看起来是程序的代码。请运行程序，再提供它打印的内容。",

    // Arguments
    "whole-number": "{0}必须是 {1} 到 {2} 之间的整数，不能是 {3}。",
    share: "{0}必须是 0 到 1 之间的比例，不能是 {1}。",
    milliseconds: "{0}必须是不小于 0 的毫秒数，不能是 {1}。",
    choice: "{0}必须是 {1} 之一，不能是 {2}。",
    "not-a-function": "{0}必须是函数，不能是 {1}。",
    "not-a-number": "{0}必须是数字，不能是 {1}。",
    "not-finite": "{0}必须是有限的数，表示大小时还必须大于 0，不能是 {1}。",
    options: "此处需要选项对象（{0}），不能是 {1}。",
    option: "未知的选项 {0}。可用的选项有 {1}。",
    cell: "格子只能是 0（死）、1（活）或 -1（墙），不能是 {0}。",
    rectangle: "此处需要矩形 { x, y, width, height }，不能是 {0}。",
    position: "坐标必须是两个整数，不能是 ({0}, {1})。",
    world: "此处需要 Board 或 Universe，不能是 {0}。",
    "not-a-color": "{0} 不是 CSS 颜色。",
    "not-a-canvas": "此处需要能提供二维绘图上下文的画布，不能是 {0}。",
    "not-file-content": "载入的必须是文件内容（字符串或字节），不能是 {0}。",
    "cell-count": "{0} × {1} 的矩形需要含 {2} 个格子的数组，不能是 {3}。",
    scale: "采样比例必须是 1 到 2^53 之间的 2 的幂，不能是 {0}。",
    out: "输出数组必须是至少 {0} 字节的 Uint8Array，每个区块占两个字节。",
    "out-cells": "输出数组必须是至少含 {0} 个格子的 Int8Array。",
    flag: "{0}必须是布尔值，不能是 {1}。",
    comments: "注释必须是字符串数组，不能是 {0}。",
    "alive-mark": '活细胞符号必须是 "O" 这样的字符串，不能是 {0}。',
    shares: "活细胞（{0}）与墙（{1}）的比例之和不能超过 1。",
    "live-or-count": "活细胞的比例和数量只能指定一个。",
    "free-cells": "活细胞数为 {0}，但没有墙的格子只有 {1} 个。请减少活细胞数。",
    "width-without-height": "列数和行数必须同时指定。",
    "edge-without-size": "指定边界时需要棋盘大小，但文件中没有。请同时指定列数和行数。",
    disposed: "这个世界已被释放。请新建一个。",
    "changed-while-iterating": "遍历格子期间世界发生了变化。请先用 [...world.cells()] 复制格子。",

    // Bounds and limits
    "outside-board": "({0}, {1}) 在棋盘之外：x 的范围是 0 到 {2}，y 的范围是 0 到 {3}。",
    "does-not-fit": "位于 ({2}, {3}) 的 {0} × {1} 图案超出了 {4} × {5} 的棋盘。",
    "pattern-does-not-fit": "{0} × {1} 的棋盘放不下该图案。按其位置，至少需要 {2} × {3}。",
    "safe-integers": "超出了能精确计数的范围（正负约 9000 万亿）。",
    "result-limit": "{0} × {1} 的结果超过了 {2} 项的上限。请缩小范围。",
    "board-side-limit": "{0} × {1} 的棋盘超过了每边 {2} 格的上限。",
    "board-memory-limit": "{0} × {1} 的棋盘需要 {2} 内存，超过了 {3} 的上限。",
    "pattern-memory-limit": "图案所需的内存超过了 {0} 的上限。",
    "reading-memory-limit": "读取该输入所需的内存超过了 {0} 的上限。",
    "platform-refused": "系统拒绝分配 {0} 内存。请使用较小的棋盘。",

    // The platform
    "unsupported-platform":
      "wasmlife 需要支持 SIMD 的 WebAssembly（Chrome 115、Firefox 114、Safari 16.4、Node 20 或更高版本）。请更新浏览器，或检查站点的内容安全策略。",
    "worker-not-started": "工作线程未能启动。请检查网站是否提供了它的脚本文件。",
    "worker-lost": "一个工作线程已丢失。棋盘完好，将以单线程继续运行。",
    "worker-url": "工作线程的地址必须是字符串或 URL，不能是 {0}。",
    "main-thread": "网页的主线程不能等待其他线程。请在工作线程中创建多线程棋盘，或使用普通的 Board。",
    "not-isolated":
      "多线程需要跨源隔离。请为网页设置响应头 Cross-Origin-Opener-Policy: same-origin 和 Cross-Origin-Embedder-Policy: require-corp，或使用普通的 Board。",
    "fetch-failed": "无法下载 {0}。请检查地址和网络连接，以及对方网站是否允许跨源访问。",
    "fetch-status": "无法下载 {0}：服务器返回了状态码 {1}。",

    // Rules
    "unknown-rule": "未知的规则 {0}。请写成 B3/S23、B2-a/S12、R2,C2,S2-3,B3,N+ 或 HighLife 这样的形式。",
    "rule-string": '规则必须是 "B3/S23" 这样的字符串，不能是 {0}。',
    "rule-birth-on-zero": "规则 {0} 会在邻居数为 0 时诞生细胞，从而填满无限平面。请在有界棋盘上使用。",
    "rule-neighborhood": "规则 {0} 的邻域不受支持。请使用 NM、NN、N+，或 N@ 加 {1} 位不全为 0 的十六进制数。",
    "other-neighborhood": "规则 {0} 指定的邻域与 {1} 不同。请只保留其中一个。",
    "rule-states": "规则 {0} 的状态多于两种。仅支持两种状态的规则。",
    "rule-range": "规则 {0} 的邻域半径为 {1}。半径必须是 1 或 2。",
    "letters-need-moore": "规则 {0} 是非总和型规则，只能用于摩尔邻域。",
    "rule-letter": "规则 {0} 中有 {1}，但邻居数 {2} 可用的字母是 {3}。",
    "rule-no-letters": "规则 {0} 中有 {1}，但邻居数 {2} 没有字母。",
    "short-map": "规则 {0} 是六边形或冯·诺依曼邻域的映射。仅支持摩尔邻域的映射。",
    "bad-map": "规则 {0} 在 MAP 之后必须恰好有 {1} 个 base64 字符。",
    "rule-grid": "规则 {0} 带有网格后缀，该后缀只用于文件。请去掉冒号及其后的部分，另行设置棋盘的大小和边界。",
    "rule-count": "规则中出现了邻居数 {0}，但每个格子只有 {1} 个邻居。请使用不超过 {2} 的邻居数。",
    neighborhood:
      "未知的邻域 {0}。请使用 moore、extended-von-neumann、von-neumann，或含 1 到 24 个 [dx, dy] 偏移的列表。",
    offset: "偏移应写成 [dx, dy]，两者是 -2 到 2 之间的整数且不同时为 0，不能是 {0}。",
    "offset-repeated": "偏移 {0} 重复了。每个邻居只能列出一次。",
    "grid-klein-bottle": `网格 {0} 是克莱因瓶。${SUPPORTED_GRIDS}`,
    "grid-cross-surface": `网格 {0} 是交叉曲面。${SUPPORTED_GRIDS}`,
    "grid-sphere": `网格 {0} 是球面。${SUPPORTED_GRIDS}`,
    "grid-infinite-side": `网格 {0} 是某一边为 0 的无限网格。${SUPPORTED_GRIDS}`,
    "grid-shifted-torus": `网格 {0} 是带错位的环面。${SUPPORTED_GRIDS}`,
    "grid-unknown": `网格 {0} 的拓扑结构未知。${SUPPORTED_GRIDS}`,

    // Loading
    "input-empty": "输入内容为空。",
    "not-a-pattern":
      "输入内容不是已知格式的图案。支持 RLE、宏单元、纯文本、Life 1.05 和 1.06、MCell、由 0、1、X 组成的矩阵、用两种符号画的图，以及带 x,y 表头的坐标。",
    "input-too-large": "输入内容解压后超过了 {0}（1 GiB）的上限。",
    "gzip-damaged": "gzip 数据已损坏或不完整。请重新获取文件。",
    "line-too-long": "单行超过了 {0} 的上限。",
    "number-too-large": "第 {0} 行的数字或坐标过大，超出了能精确计数的范围（正负约 9000 万亿）。",
    "unexpected-text": "第 {1} 行出现了意外的 {0}。文件的这一部分应类似于：{2}",
    "unsupported-state":
      "第 {1} 行有状态为 {0} 的格子。仅支持死细胞（b 或 .）、活细胞（o 或 A），以及 Investigator 规则下的墙（E）。",
    "state-6-as-walls": "状态 6（F）已作为墙载入。在 Golly 中它还会杀死邻居，因此图案的演化可能不同。",
    "matrix-row-length": "矩阵第 {0} 行（文件第 {1} 行）有 {2} 个格子，而第 1 行有 {3} 个。各行长度必须相同。",
    "matrix-empty-cell": "矩阵第 {0} 行（文件第 {1} 行）的第 {2} 列为空。死细胞请写 0。",
    "matrix-bad-cell": "矩阵第 {0} 行（文件第 {1} 行）的第 {3} 列是 {2}。格子只能是 0、1，或表示墙的 X 或 -1。",
    "picture-bad-mark":
      "图的第 {0} 行（文件第 {1} 行）的第 {3} 列是 {2}。活细胞和死细胞各只能用一种符号。如需墙，请用 0、1 和 X。",
    "two-marks":
      "图中有 {0} 和 {1} 两种符号（后者首见于第 {2} 行，即文件第 {3} 行），无法确定哪一种是活细胞。请指定活细胞的符号（alive）。",
    "alive-not-found": "指定的活细胞符号是 {0}，但图中的符号是 {1}。",
    "several-boards": "输入中有 {0} 个棋盘。请只保留需要的那一个。",
    "size-mismatch": "从第 {0} 行开始的图有 {1} 行、每行 {2} 格，但上方写的大小是 {3}。请改正其中之一，或删去大小。",
    "text-below-picture": "图的第 {0} 行（文件第 {1} 行）是 {2}，不是格子。如果这是注释，请在它上方留一个空行。",
    "unlabeled-coordinates":
      "第 {0} 行（文件第 {1} 行）是 {2}，不是矩阵的一行。如果这些是坐标，请在上方加上表头 x,y 或 row,col 以说明顺序。",
    "buffered-output":
      "屏幕被清除了 {0} 次，但这 {1} 行无法分成同样多的棋盘。程序的输出可能经过缓冲且不完整：请用 python3 -u 运行。",
    "cursor-moves": "这幅图是靠移动光标画出的。请改为每行输出一行格子。",
    "list-shortened": "列表中有些格子被 ... 代替，NumPy 打印大数组时就是这样。请用 numpy.savetxt 写出。",
    "words-beside-row": "第 {0} 行除了一行格子还有文字。这行格子已保留。",
    "matrix-or-coordinates": "这两列已作为矩阵读入。如果它们是坐标，请加上表头 x,y 或 row,col。",
    "last-column-dropped": "每行末尾都有分隔符，已被忽略。如果那是空的最后一列，请自行设置棋盘大小。",
    "rule-only-mentioned": "文本中提到了规则 {0}，但未予采用。如需使用，请自行设置该规则。",
    "tail-too-long": "图案之后的文字太长，无法全部保留为注释，已被截断。",
    "pack-too-large": "打包文件将超过可载入的上限 {0}。请去掉墙，或分块打包。",
    "only-colors": "这幅图的格子只靠颜色区分。请为活细胞和死细胞输出不同的符号。",
    "pbm-cell-count": "PBM 文件头写的是 {0} × {1}，但其后有 {2} 个格子。",
    "image-file": "输入的是 {0} 图片，不是图案。请把图案保存为 RLE 或矩阵，或把图片转换为文本 PBM（P1）。",
    "zip-file": "输入的是 zip 压缩包。请解压后打开其中的图案。如果是电子表格，请另存为 CSV。",
    "numpy-file": "输入的是 NumPy 二进制数组。请用 numpy.savetxt 写成文本。",
    "pack-damaged": "打包文件已损坏或不完整。请重新获取文件，并按字节而非文本传递。",
    "pack-version": "打包文件的版本是 {0}，由较新的版本写出。请更新 wasmlife。",
    "comments-too-long": "注释超过了 {0} 的上限。请删去一部分。",
    "too-many-lines": "输入超过了文本棋盘 {0} 行的上限。请分成几部分。",
    "too-many-boards": "输入超过了 {0} 个棋盘的上限。请分成几部分。",
    "only-walls": "棋盘上只有墙，没有活细胞。如果 {0} 表示活细胞，请用 alive 指定。",
    "gaps-as-rows": "空行已作为同一图案中的空白行读入。如果它们分隔的是 {0} 个棋盘，请在每个棋盘上方加一行标题。",
    "double-width": "每个字符已作为一个格子读入，但这幅图可能用两个字符表示一个格子。若是如此，请用 . 表示死细胞。",
    "second-pattern": "第一个图案之后还有别的图案，未予载入。",
    "history-marks": "文件中的历史痕迹和标记未予载入，只保留了每个格子的生死。",
    "rle-cut-short": "图案没有结尾的 !，且只有 {0} 行，而文件头写的是 {1} 行。文件可能不完整。",
    "macrocell-cut-short": "文件中有最后一个节点未用到的节点。文件可能不完整，部分格子可能缺失。",
    "birth-on-zero-in-golly":
      "规则 {0} 在邻居数为 0 时诞生细胞，这里按字面运行。Golly 对这类规则采用模拟方式，显示的格子会不同。",
    "list-cut-short": "列表在第 {0} 行中断：缺少右方括号 ]。",
    "macrocell-node": "第 {0} 行的节点引用了节点 {1}，但它不是此前定义的第 {2} 层节点。",

    // Saving
    "output-too-large": "输出将超过 {0} 个字符的上限。宏单元格式可以保存有重复结构的巨大图案；其他图案请分块保存。",
    "rows-too-long": "逐行处理该图案所需的内存超过了 {0} 的上限。宏单元或打包文件可以原样保存它。",
    "macrocell-rule": "Golly 无法从宏单元文件中读取规则 {0}。如需在 Golly 中打开，请保存为 RLE。",
    "matrix-reopens-as-torus": "“{0}”格式不保存无限平面：重新打开时会得到一个恰好容纳图案的环面。",
    "life106-comments":
      "LifeViewer 会把 Life 1.06 注释中的数字和短横线当作格子。如需在 LifeViewer 中打开，请保存为 RLE。",
    "format-holds-no-walls": "“{0}”格式无法保存墙。请使用 RLE、宏单元或矩阵格式，或者去掉墙。",
    "format-loses-size": "“{0}”格式不保存棋盘大小（{1} × {2}）。",
    "format-loses-edge": "“{0}”格式不保存死边界。",
    "format-loses-generation": "“{0}”格式不保存代数（{1}）。",
    "format-loses-rule": "“{0}”格式不保存规则（{1}）。",
  },
  wholeNumberAtLeast: "{0}必须是不小于 {1} 的整数，不能是 {3}。",
  names: {
    // Options, arguments and attributes
    width: "列数",
    height: "行数",
    edge: "边界",
    live: "活细胞比例",
    liveCount: "活细胞数",
    "live-count": "活细胞数",
    walls: "墙的比例",
    seed: "种子",
    boards: "棋盘个数",
    jobs: "同时运行的程序数",
    x: "横坐标",
    y: "纵坐标",
    generation: "代数",
    generations: "代数",
    generationsPerTick: "每步的代数",
    limit: "代数上限",
    interval: "间隔",
    budgetMs: "时间预算",
    maxMemory: "内存上限",
    threads: "线程数",
    format: "格式",
    wall: "墙的写法",
    dropWalls: "是否去掉墙",
    wrap: "是否绕回",
    how: "转动方式",
    "cells.length": "格子数",
    onTick: "每步的回调",
    onError: "错误回调",
    onWarning: "警告回调",
    cellSize: "格子大小",
    "cell-size": "格子大小",
    right: "向右平移的距离",
    down: "向下平移的距离",
    factor: "缩放倍数",
    rect: "矩形的坐标和大小",

    // The formats that lose something
    Plaintext: "纯文本",
    Matrix: "矩阵",
  },
};

/** An error or a warning in Chinese, or undefined if it has no known id. */
export function inChinese(phrase: Rewordable): string | undefined {
  return reword(phrase, CHINESE);
}
