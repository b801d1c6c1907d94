/**
 * A plain TypeScript engine to check results and speed against.
 * @packageDocumentation
 */
export { ReferenceBoard } from "../reference/reference-board.js";
