// One animation loop serves every board on the page, within one time budget a frame. Boards that
// did not get a turn go first in the next frame. Hidden tabs get no frames, so they pause.

/** Does one board's stepping and drawing. Returns whether it wants another frame. */
export type Turn = (now: number, budgetMs: number) => boolean;

const FRAME_BUDGET_MS = 8;

const waiting = new Set<Turn>();
let requested = false;

export function requestTurn(turn: Turn): void {
  waiting.add(turn);
  if (!requested) requestAnimationFrame(runFrame);
  requested = true;
}

function runFrame(now: number): void {
  requested = false;
  const end = performance.now() + FRAME_BUDGET_MS;
  const turns = [...waiting];
  for (const turn of turns) {
    if (turn !== turns[0] && performance.now() >= end) return requestTurn(turn);
    waiting.delete(turn);
    if (turn(now, FRAME_BUDGET_MS / Math.min(turns.length, 8))) requestTurn(turn);
  }
}
