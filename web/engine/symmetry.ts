/** A rotation or reflection: rows and columns are swapped first, and then x, y or both run backward. */
export interface Symmetry {
  swap: boolean;
  flipX: boolean;
  flipY: boolean;
}
