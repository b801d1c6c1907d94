import { LifeError, phrase, show } from "./errors.js";
import type { PatternInfo } from "./types.js";

/** A copy of a world's `info`, which its owner may have set to anything. A lone string counts as one comment. */
export function copyInfo(info: PatternInfo | null | undefined): PatternInfo {
  const comments: unknown = info?.comments ?? [];
  if (typeof comments === "string") return { ...info, comments: [comments] };
  if (Symbol.iterator in Object(comments)) return { ...info, comments: [...(comments as Iterable<string>)] };
  throw new LifeError(
    "invalid-argument",
    phrase("comments")`info.comments must be an array of strings, not ${show(comments)}.`,
    "info",
  );
}
