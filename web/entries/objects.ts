/**
 * Names what a pattern is, counts the objects that it leaves, and searches soups for them.
 * @packageDocumentation
 */
export type { Stop } from "../objects/ash.js";
export { type Census, census, type CountedObject, type DependentObject, type ObjectType } from "../objects/census.js";
export type { ObjectKind } from "../objects/codes.js";
export { identify, type Identity } from "../objects/identify.js";
export type { ObjectOptions } from "../objects/limits.js";
export { search, type SearchOptions } from "../objects/search.js";
export { mergeSearches, type SearchResult, type SearchShard } from "../objects/search-result.js";
export { searchSoup } from "../objects/soups.js";
export type { Finds, FoundObject } from "../objects/tally.js";
