// The errors and warnings of loading and saving.
import { makersOf } from "../error.js";

export const FORMATS = {
  // Any input
  imageFile:
    "The input is a {image} image, not a pattern. Save the pattern as RLE or a matrix, or convert the image to plain PBM (P1).",
  zipFile: "The input is a zip archive. Unzip it and open a pattern in it. If it is a spreadsheet, save it as CSV.",
  numpyFile: "The input is a binary NumPy array. Write it as text, with numpy.savetxt.",
  binaryFile: 'The input is binary data, not a pattern. If it is text in UTF-16, give the encoding "utf-16le".',
  unknownEncoding:
    'Unknown encoding {encoding:quoted}. Give a name from the web standard, such as "utf-8", "gbk", "big5" or "windows-1252".',
  undecodedCells:
    'Line {line} has bytes that could not be read as text. Give the file\'s encoding, such as "gbk" or "windows-1252", or save it as UTF-8.',
  undecodedComment:
    'The name or comment {text:quoted} has bytes that could not be read as text. To keep them, give the file\'s encoding, such as "gbk" or "windows-1252".',
  gzipDamaged: "The gzip data is damaged or cut short. Get the file again.",
  lineTooLong: "A line is past the limit of {limit:megabytes}.",
  inputEmpty: "The input is empty.",
  readingMemoryLimit: "Reading this input takes more memory than the limit of {limit:megabytes} (maxMemory).",
  commentsTooLong: "The comments are past the limit of {limit:megabytes}. Remove some of them.",
  inputTooLarge:
    "The input is past the limit of {text:megabytes} for text or {pack:megabytes} for a pack, counted once unzipped.",
  notFileContent: "load takes a file's content, as a string or bytes, not {source:quoted}.",

  // Pattern files
  badApgcode: "{code:quoted} is not a whole apgcode. It should look like xq4_153.",
  apgcodeStates:
    "{code:quoted} has dying cells, and an apgcode does not name its rule. Give its Generations rule, which has {leastStates} states or more.",
  ruleOnlyMentioned: "The text mentions the rule {mentionedRule}, which was not applied. Set that rule if it is meant.",
  edgeWithoutSize: "edge needs a size, and the file gives none. Give width and height too.",
  coordinatesColumn:
    'The coordinates have a column {name:quoted} (line {line}), whose meaning is not known. Remove it, or name it "state" if it says which cells are alive.',
  coordinatesExtra:
    "Line {line} is {text:quoted}, which has more numbers than the header of the coordinates has columns. If the last is the cell's state, write the header as x,y,state.",
  badWallMark: 'wall must be the mark of a wall, such as "#", and differ from a live cell\'s, not {wall:quoted}.',
  badAliveMark: 'alive must be the mark of a live cell, such as "O", not {alive:quoted}.',
  macrocellNode: "The node on line {line} uses node {child}, which is not an earlier node of level {level}.",
  macrocellCutShort:
    "The file has nodes that its last one does not use, so it was probably cut short. Cells may be missing.",
  missingTable:
    "Unknown rule {name:quoted}. If it is a rule table, the pattern needs the file {file}: open the two together, put it beside the pattern for the command, or give it as the rule.",
  tableNotPattern:
    "The input is the rule table {name:quoted}, not a pattern. Give it as the rule (--rule), with a pattern or for a soup.",
  tableUnused: "The text holds the rule table {name:quoted}, but the pattern names another rule, so it was not used.",
  mcellGame:
    "This file's rule, of the MCell game {game:quoted}, is not supported. The games that run are Life, Generations, Vote for Life and Larger than Life, each with its #RULE. Give another rule to load only the cells.",
  packTooLarge:
    "The pack would be past the limit of {limit:megabytes} that load reads. Drop the walls, or pack a part at a time.",
  packVersion: "The packed world is of version {version}, which a later release wrote. Update wasmlife.",
  notAPattern:
    "The input is not a pattern in a known format. The formats are RLE, macrocell, plaintext, Life 1.05 and 1.06, MCell, matrices of 0, 1 and X, apgcodes, pictures in two marks, and coordinates under x,y.",
  packDamaged: "The packed world is damaged or cut short. Get the file again, as bytes and not as text.",
  numberTooLarge: "A number or position on line {line} is too large. The limit is ±{most:grouped}, the safe integers.",
  unexpectedText: "Unexpected {found:quoted} on line {line}. This part of the file should look like: {expected}",
  secondPattern: "Another pattern follows the first, and was not loaded.",
  severalBoards:
    "The input holds {count} boards. Keep only the one that you want. A program can read them all with loadAll.",
  pbmCellCount: "The PBM header says {width} × {height}, but {count} cells follow it.",
  patternDoesNotFit:
    "The pattern does not fit on a board of {columns} × {rows}. Where it lies, it needs at least {width} × {height}.",
  patternWiderThanTube:
    "The pattern does not fit between sides that are {side} cells apart. Where it lies, it needs at least {needed}.",
  rleCutShort: "The pattern stops in row {row} with no closing !, so it may have been cut short.",
  tailTooLong: "The text after the pattern is too long to keep as comments, and was cut.",
  viewerScript:
    "The comments hold the LifeViewer command {token}, which changes cells and was not run. LifeViewer shows another pattern.",
  gridUnknown:
    "The grid {grid:quoted} is of an unknown topology. Write it like :T30,20, :P30,20, :K30*,20, :C30,20 or :S30.",
  gridTwist: "The grid {grid:quoted} has a twist (*) too many. Only a Klein bottle has one, as in :K30*,20.",
  gridShift:
    "The grid {grid:quoted} cannot have that shift. Only a torus (:T30+2,20) and the twisted side of a Klein bottle (:K30*+1,20) can.",
  gridTwoShifts: "The grid {grid:quoted} has a shift on both sides. Keep one, as in :T30+2,20.",
  gridEndlessShift: "The grid {grid:quoted} is endless along a side of 0, so it cannot have a shift.",
  gridEndless: "The grid {grid:quoted} has a side of 0. Only a tube (:T0,20) and a strip (:P0,20) can be endless.",
  gridSphereSizes: "The grid {grid:quoted} is a sphere, which is square. Give one size, as in :S30.",
  gridKleinShift:
    "The grid {grid:quoted} was given a shift of {shift}, as in Golly. A Klein bottle can only be shifted by 1, along an even side.",
  boardSideLimit: "A board of {width:grouped} × {height:grouped} is past the limit of {most:grouped} cells a side.",
  backgroundNotCarried:
    "Under {name} the endless background is alive at this generation. It is not carried over between a board and an endless world: the cells are taken as written, and will run differently. To keep the pattern, leave out the width and height.",
  birthOnZeroInGolly:
    "The rule {name} has birth on 0, which runs literally on a board. Golly emulates such rules, and shows other cells.",
  statesDropped: "The chosen rule has only {kept} states, so the cells in later ones were left out.",
  statePastRule: "There is a cell in state {state} on line {line}, but the rule has only {states} states.",
  unsupportedState:
    "There is a cell in state {state} on line {line}. A two-state rule has only dead (b or .) and live (o or A) cells, and walls (E) under Investigator. For more, name a rule such as 345/2/4.",
  state6AsWalls:
    "State 6 (F) was loaded as walls. Under History it also kills its neighbors, so the pattern may run differently under this rule.",
  historyMarks: "The file's history and marks were not loaded: only whether each cell is alive.",
  superMarks: "Super is read as History, so its states above 6 become plain live and dead cells.",
  superStates:
    "The Super file has boundaries (state 6), and state {state} on line {line}. Together they can change which cells live, so it was not loaded. To load only the live cells, give a two-state rule such as Life.",

  // Boards as text
  bufferedOutput:
    "The screen was cleared {clears} times, but the {rows} rows do not make as many boards. The program's output was probably buffered and cut short: run it with python3 -u.",
  listCutShort: "The list is cut short on line {line}: a closing ] is missing.",
  listShortened: "The list has ... in place of some cells, as NumPy prints a large array. Write it with numpy.savetxt.",
  cellWidthUnclear:
    "It is not clear whether this picture has {first} or {second} characters for each cell. Say which with the option cellWidth (--cell-width).",
  onlyWalls:
    "The board has walls and no live cell. If {mark:quoted} marks the live cells, name it with the option alive (--alive).",
  matrixOrCoordinates: "The two columns were read as a matrix. If they are coordinates, add the header x,y or row,col.",
  lastColumnDropped: "Every row ends in a separator, which was ignored. If it is an empty last column, set the size.",
  matrixRowLength:
    "Row {row} (line {line}) has {cells} cells, but row 1 has {expected}. All rows of a matrix must be as long.",
  cellWidthMisfit: "The picture does not divide into cells that are {cellWidth} characters wide.",
  aliveNotFound: "The live mark was given as {alive:quoted}, but the picture's marks are {list}.",
  twoMarks:
    "The picture has two marks, {first:quoted} and {second:quoted} (first in row {row}, line {line}), and it is not clear which is alive. Give the mark of a live cell (--alive).",
  matrixEmptyCell: "Row {row} (line {line}) has an empty cell in column {column}. Write 0 for a dead cell.",
  matrixBadCell:
    "Row {row} (line {line}) has {name} in column {column}. A matrix cell is 0, 1, or X or -1 for a wall. If this is your mark for walls, say so (--wall).",
  pictureBadMark:
    "Row {row} (line {line}) has {name} in column {column}. A picture has one mark for live cells and one for dead cells. If this is your mark for walls, say so (--wall).",
  unlabeledCoordinates:
    "Row {row} (line {line}) is {text:quoted}, which is no row of a matrix. If these are coordinates, add the header x,y or row,col above them, to give their order. A third column is headed state.",
  wordsBesideRow: "Line {line} holds words beside a row of cells. The row was kept.",
  tooManyBoards: "The input is past the limit of {most:grouped} boards. Split it up.",
  tooManyLines: "The input is past the limit of {most:grouped} lines for boards as text. Split it up.",
  cursorMoves: "This picture is drawn by moving the cursor. Print it a row a line instead.",
  sizeMismatch:
    "The picture from line {line} is {height} high and {width} wide, but the size above it says {size}. Correct one of them, or remove the size.",

  // Saving
  macrocellRule: "Golly cannot read the rule {rule} from a Macrocell file. Save RLE for Golly.",
  macrocellLosesTable:
    "A Macrocell file cannot hold a rule table, so it opens only together with {file}. RLE and packs hold the table.",
  macrocellNamesake:
    "A Macrocell file holds only the name of a rule table, and {rule:quoted} is also a built-in rule. It opens under that one unless you give {file} as the rule. Rename the table, or save RLE.",
  wallsOnlyHere: "No other program has walls under the rule {rule}, so only wasmlife opens this file.",
  formatLosesStates: "The {format} format cannot hold states, so it keeps only which cells are alive. Use RLE.",
  formatLosesRule: "The {format} format does not keep the rule, {rule}.",
  formatLosesGeneration: "The {format} format does not keep the generation, {generation}.",
  formatLosesParity:
    "The {format} format does not keep the generation, {generation}. Under this rule the background is alive in odd generations, so the file would run differently. Save an even generation, or use RLE.",
  formatLosesGrid: "The {format} format does not keep the grid, {grid:quoted}. Use RLE.",
  gridOnlyHere: "Golly does not run the rule {rule} on the grid {grid:quoted}, so it refuses or misreads this file.",
  formatLosesSize: "The {format} format does not keep the board's size, {width} × {height}.",
  formatLosesEdge: "The {format} format does not keep the dead edge.",
  matrixReopensAsTorus:
    "The {format} format does not keep the infinite plane: the file reopens as a torus that just fits the pattern.",
  life106Comments: "LifeViewer takes numbers and dashes in Life 1.06 comments for cells. Save RLE for LifeViewer.",
  outputTooLarge:
    'The output would be past the limit of {most:grouped} characters. RLE skips empty space, and macrocell ("mc") also stores what repeats only once.',
  formatHoldsNoWalls: "The {format} format cannot hold walls. Use rle, mc or matrix, or drop the walls.",
} as const;

export const { message, refusal } = makersOf(FORMATS);
