/** Work that yields after every millisecond or two, so that it can run in the background. */
export type Task<T = void> = Generator<void, T>;

export function finish<T>(task: Task<T>): T {
  for (let step = task.next(); ; step = task.next()) if (step.done) return step.value;
}
