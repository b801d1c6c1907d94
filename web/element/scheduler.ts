// One animation loop serves every board on the page, within one time budget a frame. Boards that
// were left out go first in the next frame. Hidden tabs get no frames, so they pause.

/** Does one board's stepping and drawing. Returns whether it wants another frame. */
export type FrameTask = (now: number, budgetMs: number) => boolean;

const FRAME_BUDGET_MS = 8;

const waiting = new Set<FrameTask>();
let requested = false;

export function requestFrame(task: FrameTask): void {
  waiting.add(task);
  if (!requested) requestAnimationFrame(runFrame);
  requested = true;
}

function runFrame(now: number): void {
  requested = false;
  const end = performance.now() + FRAME_BUDGET_MS;
  const tasks = [...waiting];
  for (const task of tasks) {
    if (task !== tasks[0] && performance.now() >= end) return requestFrame(task);
    waiting.delete(task);
    if (task(now, FRAME_BUDGET_MS / Math.min(tasks.length, 8))) requestFrame(task);
  }
}
