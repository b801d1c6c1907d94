/**
 * Importing this defines `<life-board>`.
 * @packageDocumentation
 */
import { LifeBoardElement } from "../element/life-board.js";

export type { LifeBoardAttributes } from "../element/jsx.js";
export { LifeBoardElement };

declare global {
  interface HTMLElementTagNameMap {
    "life-board": LifeBoardElement;
  }
}

if (typeof customElements !== "undefined" && !customElements.get("life-board"))
  customElements.define("life-board", LifeBoardElement);
