export { adoptTable, getCell, readLine, removeWalls, setCell, wakeBands, writeBits, writeLine } from "./cells";
export { population, shadeBlocks } from "./measure";
export { countChanged } from "./sweep";
export { stepPass, stepTile } from "./tiles";
