import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Thumbnail } from "../common/protocol.js";

/** Blocks are drawn in this many strengths, by how full they are. */
const LEVELS = 4;

function pathsOf(picture: Thumbnail, size: number): JSX.Element[] {
  return (["alive", "walls"] as const).flatMap((layer) => {
    const outlines = Array.from({ length: LEVELS }, () => "");
    picture[layer].forEach((shade, at) => {
      if (shade === 0) return;
      const square = `M${at % picture.columns} ${Math.floor(at / picture.columns)}h${size}v${size}h-${size}z`;
      outlines[Math.ceil((LEVELS * shade) / 255) - 1] += square;
    });
    return outlines.map((outline, level) => <path d={outline} class={layer} opacity={(level + 2) / (LEVELS + 1)} />);
  });
}

export function ThumbnailView({ picture }: { picture: Thumbnail | undefined }): JSX.Element {
  const { columns = 0, rows = 0 } = picture ?? {};
  const side = Math.max(columns, rows, 5) + 2;
  const paths = useMemo(() => picture && pathsOf(picture, side < 24 ? 0.86 : 1), [picture]);
  return (
    <svg class="thumbnail" viewBox={`${(columns - side) / 2} ${(rows - side) / 2} ${side} ${side}`} aria-hidden="true">
      {paths}
    </svg>
  );
}
