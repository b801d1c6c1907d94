import { TREE_HEADER as HEADER } from "../../../../build/plane.js";
import { Heap } from "../../wasm/heap.js";
import type { EmbeddedModule } from "../../wasm/module.js";
import { planeModule } from "../plane-module.js";

/** The exports of assembly/hashlife/index.ts. `store` is the address of a store's allocation. */
export interface HashLifeKernel {
  makeBranch(store: number, nw: number, ne: number, sw: number, se: number): number;
  makeLeaf(store: number): number;
  unpackLeaf(store: number, id: number): void;
  makeTile(store: number): number;
  unpackTile(store: number, nw: number, ne: number, sw: number, se: number): void;
  jump(
    store: number,
    id: number,
    level: number,
    exponent: number,
    fuel: number,
    alternates: boolean,
    startsAlive: boolean,
  ): number;
  population(store: number, id: number, level: number): number;
  shadeWindow(store: number, id: number, level: number, column: number, row: number, shift: number): number;
  trace(store: number, id: number, withResults: boolean, fuel: number): number;
  forgetResults(store: number, from: number, to: number, all: boolean): void;
  sweep(store: number, from: number, to: number): void;
  refill(store: number, from: number, to: number): void;
}

export const hashLifeHeap: Heap<HashLifeKernel> = /* @__PURE__ */ new Heap(
  planeModule as EmbeddedModule<HashLifeKernel>,
  [
    HEADER.table,
    HEADER.stateRule,
    HEADER.fades,
    HEADER.pinned,
    HEADER.scratch,
    HEADER.nodes,
    HEADER.kinds,
    HEADER.slots,
  ],
);
