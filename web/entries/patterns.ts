/**
 * The page's library of patterns, as data.
 * @packageDocumentation
 */
export { type LibraryPattern, patternNamed, PATTERNS } from "../patterns/catalog.js";
