import type { SavedStretch, SavedWorlds } from "./protocol.js";

/** Each world once, though `past` and `dropped` may share some. */
export function worldsIn<T>({ snapshot, past = [], dropped = [] }: SavedWorlds<T>): T[] {
  const firsts = [...past, ...dropped].map(({ first }) => first).filter((world) => world !== undefined);
  return [...new Set([snapshot, ...firsts])];
}

/** The same arrangement, with each world in another form. A world of the past that gives undefined leaves a gap. */
export function mapWorlds<From, To>(
  { snapshot, past, dropped }: SavedWorlds<From>,
  convert: (world: From) => To,
  convertPast: (world: From) => To | undefined = convert,
): SavedWorlds<To> {
  const convertAll = (stretches: SavedStretch<From>[] | undefined): SavedStretch<To>[] | undefined =>
    stretches?.map(({ first, ...rest }) => ({ ...rest, first: first === undefined ? undefined : convertPast(first) }));
  return { snapshot: convert(snapshot), past: convertAll(past), dropped: convertAll(dropped) };
}
