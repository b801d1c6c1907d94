import type { SavedWorlds } from "./protocol.js";

export function worldsIn<T>({ snapshot, past = [], dropped }: SavedWorlds<T>): T[] {
  return [snapshot, ...past.map(({ first }) => first), dropped].filter((world) => world !== undefined);
}

/** The same arrangement, with each world in another form. */
export function mapWorlds<From, To>(
  { snapshot, past, dropped }: SavedWorlds<From>,
  convert: (world: From) => To,
): SavedWorlds<To> {
  return {
    snapshot: convert(snapshot),
    past: past?.map((stretch) => ({ ...stretch, first: stretch.first && convert(stretch.first) })),
    dropped: dropped && convert(dropped),
  } as SavedWorlds<To>;
}
