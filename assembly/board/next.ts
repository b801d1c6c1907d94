export class Next {
  /** Stores new cells. If `checked`, adds to `changes` the bits that differ from the generation before last. */
  @inline static put(changes: v128, target: usize, next: v128, walls: usize, masked: bool, checked: bool): v128 {
    const cells = masked ? v128.andnot(next, v128.load(walls)) : next;
    if (checked) changes = v128.or(changes, v128.xor(cells, v128.load(target)));
    v128.store(target, cells);
    return changes;
  }
}
