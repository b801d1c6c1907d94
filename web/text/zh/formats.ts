import type { FORMATS } from "../en/formats.js";
import type { Translation } from "../message.js";

export const FORMATS_ZH: Translation<typeof FORMATS> = {
  // Any input
  imageFile: "输入的是 {image} 图片，不是图案。请把图案保存为 RLE 或矩阵，或把图片转换为文本 PBM（P1）。",
  zipFile: "输入的是 zip 压缩包。请解压后打开其中的图案。如果是电子表格，请另存为 CSV。",
  numpyFile: "输入的是 NumPy 二进制数组。请用 numpy.savetxt 写成文本。",
  binaryFile: '输入内容是二进制数据，不是图案。如果它是 UTF-16 文本，请把编码（encoding）指定为 "utf-16le"。',
  unknownEncoding: '未知的编码 {encoding}。请使用 "utf-8"、"gbk"、"big5" 或 "windows-1252" 这样的标准名称。',
  undecodedCells:
    '第 {line} 行有无法解码的字节。请指定文件的编码（encoding），如 "gbk" 或 "windows-1252"，或把文件另存为 UTF-8。',
  undecodedComment:
    '名称或注释 {text} 中有无法解码的字节。要保留它们，请指定文件的编码（encoding），如 "gbk" 或 "windows-1252"。',
  gzipDamaged: "gzip 数据已损坏或不完整。请重新获取文件。",
  lineTooLong: "单行超过了 {limit} 的上限。",
  inputEmpty: "输入内容为空。",
  readingMemoryLimit: "读取该输入所需的内存超过了 {limit} 的上限。",
  commentsTooLong: "注释超过了 {limit} 的上限。请删去一部分。",
  inputTooLarge: "输入内容解压后超过了上限：文本为 {text}，打包文件为 {pack}。",
  notFileContent: "载入的必须是文件内容（字符串或字节），不能是 {source}。",

  // Pattern files
  badApgcode: "{code} 不是完整的 apgcode，它应当形如 xq4_153。",
  apgcodeStates:
    "{code} 含有正在衰亡的细胞，而 apgcode 不注明规则。请指定它的规则，该规则带有衰亡状态，至少有 {leastStates} 种状态。",
  ruleOnlyMentioned: "文本中提到了规则 {mentionedRule}，但未予采用。如需使用，请自行设置该规则。",
  edgeWithoutSize: "指定边界时需要棋盘大小，但文件中没有。请同时指定列数和行数。",
  coordinatesColumn: '坐标中有含义不明的列 {name}（第 {line} 行）。请删除它；如果它表示格子的死活，请改名为 "state"。',
  coordinatesExtra:
    "第 {line} 行是 {text}，其中的数字多于坐标表头的列数。如果最后一个是格子的状态，请把表头写成 x,y,state。",
  badWallMark: '墙的符号必须是 "#" 这样的字符串，且不同于活细胞的符号，不能是 {wall}。',
  badAliveMark: '活细胞符号必须是 "O" 这样的字符串，不能是 {alive}。',
  macrocellNode: "第 {line} 行的节点引用了节点 {child}，但它不是此前定义的第 {level} 层节点。",
  macrocellCutShort: "文件中有最后一个节点未用到的节点。文件可能不完整，部分格子可能缺失。",
  missingTable:
    "未知的规则 {name}。如果它是规则表，此图案需要文件 {file}：请把两者一起打开，使用命令时把它放在图案旁边，或把它指定为规则。",
  tableNotPattern: "输入的是规则表 {name}，不是图案。请把它指定为规则，用于图案或随机开局。",
  tableUnused: "文本中有规则表 {name}，但图案指定的是另一条规则，因此没有使用它。",
  mcellGame: "不支持此文件的规则，它属于 MCell 的 {game} 类。请另外指定规则，只载入格子。",
  packTooLarge: "打包文件将超过可载入的上限 {limit}。请去掉墙，或分块打包。",
  packVersion: "打包文件的版本是 {version}，由较新的版本写出。请更新 wasmlife。",
  notAPattern:
    "输入内容不是已知格式的图案。支持 RLE、宏单元、纯文本、Life 1.05 和 1.06、MCell、由 0、1、X 组成的矩阵、用两种符号画的图，以及带 x,y 表头的坐标。",
  packDamaged: "打包文件已损坏或不完整。请重新获取文件，并按字节而非文本传递。",
  numberTooLarge: "第 {line} 行的数字或坐标过大，超出了能精确计数的范围（正负约 9000 万亿）。",
  unexpectedText: "第 {line} 行出现了意外的 {found}。文件的这一部分应类似于：{expected}",
  secondPattern: "第一个图案之后还有别的图案，未予载入。",
  severalBoards: "输入中有 {count} 个棋盘。请只保留需要的那一个。",
  pbmCellCount: "PBM 文件头写的是 {width} × {height}，但其后有 {count} 个格子。",
  patternDoesNotFit: "{columns} × {rows} 的棋盘放不下该图案。按其位置，至少需要 {width} × {height}。",
  patternWiderThanTube: "相距 {side} 格的两条边之间放不下该图案。按其位置，至少需要 {needed} 格。",
  rleCutShort: "图案在第 {row} 行中止，且没有结尾的 !。文件可能不完整。",
  tailTooLong: "图案之后的文字太长，无法全部保留为注释，已被截断。",
  viewerScript: "注释中的 LifeViewer 命令 {token} 会改变格子，但这里没有执行。LifeViewer 显示的图案会与这里不同。",
  gridUnknown: "网格 {grid} 的拓扑结构未知。请写成 :T30,20、:P30,20、:K30*,20、:C30,20 或 :S30 的形式。",
  gridTwist: "网格 {grid} 有多余的扭转（*）。只有克莱因瓶有一处扭转，如 :K30*,20。",
  gridShift: "网格 {grid} 不能这样错位。只有环面（:T30+2,20）和克莱因瓶扭转的边（:K30*+1,20）可以错位。",
  gridTwoShifts: "网格 {grid} 的两个方向都有错位。请只保留一个，如 :T30+2,20。",
  gridEndlessShift: "网格 {grid} 有一边为 0，是无限的，因此不能错位。",
  gridEndless: "网格 {grid} 有一边为 0。只有管道（:T0,20）和长条（:P0,20）可以是无限的。",
  gridSphereSizes: "网格 {grid} 是球面，必须是正方形。请只写一个边长，如 :S30。",
  gridKleinShift: "网格 {grid} 的错位已按 {shift} 处理，与 Golly 相同。克莱因瓶只能沿长度为偶数的边错开 1 格。",
  boardSideLimit: "{width} × {height} 的棋盘超过了每边 {most} 格的上限。",
  backgroundNotCarried:
    "在规则 {name} 下，无限背景在这一代是活的。背景不会在棋盘与无限世界之间转换：细胞按文件原样读入，之后的演化会不同。要保持图案不变，请不要指定宽度和高度。",
  birthOnZeroInGolly:
    "规则 {name} 在邻居数为 0 时诞生细胞，在棋盘上按字面运行。Golly 对这类规则采用模拟方式，显示的格子会不同。",
  statesDropped: "所选规则只有 {kept} 种状态，因此更靠后状态的细胞未被载入。",
  statePastRule: "第 {line} 行有状态为 {state} 的格子，但规则只有 {states} 种状态。",
  unsupportedState:
    "第 {line} 行有状态为 {state} 的格子。两状态规则只有死细胞（b 或 .）、活细胞（o 或 A），以及 Investigator 规则下的墙（E）。更多状态需要 345/2/4 这样的规则。",
  state6AsWalls: "状态 6（F）已作为墙载入。在 History 规则下它还会杀死邻居，因此图案在所选规则下的演化可能不同。",
  superMarks: "此文件按带历史痕迹的七状态规则读取，因此大于 6 的状态会变成普通的活细胞和死细胞。",
  superStates:
    "此文件既有边界（状态 6），又在第 {line} 行有状态 {state}。两者同时出现可能改变细胞的生死，因此未予载入。如只需活细胞，请指定 Life 等两状态规则。",
  historyMarks: "文件中的历史痕迹和标记未予载入，只保留了每个格子的生死。",

  // Boards as text
  bufferedOutput:
    "屏幕被清除了 {clears} 次，但这 {rows} 行无法分成同样多的棋盘。程序的输出可能经过缓冲且不完整：请用 python3 -u 运行。",
  listCutShort: "列表在第 {line} 行中断：缺少右方括号 ]。",
  listShortened: "列表中有些格子被 ... 代替，NumPy 打印大数组时就是这样。请用 numpy.savetxt 写出。",
  cellWidthUnclear: "无法确定这幅图中每个格子占 {first} 个还是 {second} 个字符。请指定每格的字符数（cellWidth）。",
  onlyWalls: "棋盘上只有墙，没有活细胞。如果 {mark} 表示活细胞，请用 alive 指定。",
  matrixOrCoordinates: "这两列已作为矩阵读入。如果它们是坐标，请加上表头 x,y 或 row,col。",
  lastColumnDropped: "每行末尾都有分隔符，已被忽略。如果那是空的最后一列，请自行设置棋盘大小。",
  matrixRowLength:
    "矩阵第 {row} 行（文件第 {line} 行）有 {cells} 个格子，而第 1 行有 {expected} 个。各行长度必须相同。",
  cellWidthMisfit: "这幅图无法分成每格 {cellWidth} 个字符的格子。",
  aliveNotFound: "指定的活细胞符号是 {alive}，但图中的符号是 {list}。",
  twoMarks:
    "图中有 {first} 和 {second} 两种符号（后者首见于第 {row} 行，即文件第 {line} 行），无法确定哪一种是活细胞。请指定活细胞的符号（alive）。",
  matrixEmptyCell: "矩阵第 {row} 行（文件第 {line} 行）的第 {column} 列为空。死细胞请写 0。",
  matrixBadCell:
    "矩阵第 {row} 行（文件第 {line} 行）的第 {column} 列是 {name}。格子只能是 0、1，或表示墙的 X 或 -1。如果墙用的是别的符号，请指定墙的符号（wall）。",
  pictureBadMark:
    "图的第 {row} 行（文件第 {line} 行）的第 {column} 列是 {name}。活细胞和死细胞各只能用一种符号。如果还有一种符号表示墙，请指定墙的符号（wall）。",
  unlabeledCoordinates:
    '第 {row} 行（文件第 {line} 行）是 {text}，不是矩阵的一行。如果这些是坐标，请在上方加上表头 x,y 或 row,col 以说明顺序。第三列的表头写 "state"。',
  wordsBesideRow: "第 {line} 行除了一行格子还有文字。这行格子已保留。",
  tooManyBoards: "输入超过了 {most} 个棋盘的上限。请分成几部分。",
  tooManyLines: "输入超过了文本棋盘 {most} 行的上限。请分成几部分。",
  cursorMoves: "这幅图是靠移动光标画出的。请改为每行输出一行格子。",
  sizeMismatch:
    "从第 {line} 行开始的图有 {height} 行、每行 {width} 格，但上方写的大小是 {size}。请改正其中之一，或删去大小。",

  // Saving
  macrocellRule: "Golly 无法从宏单元文件中读取规则 {rule}。如需在 Golly 中打开，请保存为 RLE。",
  macrocellLosesTable: "Macrocell 文件不能保存规则表，必须与 {file} 一起才能打开。RLE 可以保存规则表。",
  macrocellNamesake:
    "Macrocell 文件只保存规则表的名称，而 {rule} 也是一条内置规则。除非把 {file} 指定为规则，否则文件会按内置规则打开。请给规则表改名，或保存为 RLE。",
  wallsOnlyHere: "其他程序不支持规则 {rule} 下的墙，所以只有 wasmlife 能打开这个文件。",
  formatLosesStates: "{format}格式不能保存状态，只会保留每个格子的生死。请使用 RLE。",
  formatLosesRule: "“{format}”格式不保存规则（{rule}）。",
  formatLosesGeneration: "“{format}”格式不保存代数（{generation}）。",
  formatLosesParity:
    "“{format}”格式不保存代数（{generation}）。在此规则下，奇数代的背景是活的，所以文件的运行结果会不同。请保存偶数代，或使用 RLE。",
  formatLosesGrid: "“{format}”格式不保存网格（{grid}）。请使用 RLE。",
  gridOnlyHere: "Golly 不能在网格 {grid} 上运行规则 {rule}，因此会拒绝或误读此文件。",
  formatLosesSize: "“{format}”格式不保存棋盘大小（{width} × {height}）。",
  formatLosesEdge: "“{format}”格式不保存死边界。",
  matrixReopensAsTorus: "“{format}”格式不保存无限平面：重新打开时会得到一个恰好容纳图案的环面。",
  life106Comments: "LifeViewer 会把 Life 1.06 注释中的数字和短横线当作格子。如需在 LifeViewer 中打开，请保存为 RLE。",
  outputTooLarge: "输出将超过 {most} 个字符的上限。RLE 会跳过空白区域，宏单元格式还能让重复的部分只存一次。",
  formatHoldsNoWalls: "“{format}”格式无法保存墙。请使用 RLE、宏单元或矩阵格式，或者去掉墙。",
};
