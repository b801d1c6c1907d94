// The types of <life-board> in TSX. They import no framework, since a project may have either or none.
import type { LifeBoardElement } from "./life-board.js";

/** The attributes of `<life-board>`, as TSX writes them. The manual says what each means. */
export type LifeBoardAttributes = {
  [Name in "width" | "height" | "live" | "live-count" | "walls" | "seed" | "interval" | "cell-size" | "loop"]?:
    number | string | undefined;
} & { [Name in "src" | "edge" | "rule" | "neighborhood" | "alive" | "coloring"]?: string | undefined } & {
  [Name in "follow" | "controls" | "paused" | "worker" | "interactive"]?: boolean | string | undefined;
};

type Ref = { current: HTMLElement | null } | { set(element: LifeBoardElement | null): unknown }["set"];

/** What a framework allows on a `div`, which stands for any element, with the attributes of `<life-board>`. */
export type LifeBoardProps<Elements> = LifeBoardAttributes & { ref?: Ref | null | undefined } & (Elements extends {
    div: infer Props;
  }
    ? Omit<Props, "ref" | keyof LifeBoardAttributes>
    : unknown);

/** A framework's elements extend this, so that a project's own declaration of the element still compiles. */
export interface LifeBoardElements<Elements> {
  "life-board": LifeBoardProps<Elements>;
}

/* eslint-disable @typescript-eslint/no-empty-object-type -- JSX is typed this way. */
declare module "react" {
  namespace JSX {
    interface IntrinsicElements extends LifeBoardElements<IntrinsicElements> {}
  }
}

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements extends LifeBoardElements<IntrinsicElements> {}
  }
}
