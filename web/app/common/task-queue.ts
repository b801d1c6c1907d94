/** Runs tasks one at a time, in the order in which they were added. A failure does not stop the next. */
export class TaskQueue {
  #last: Promise<unknown> = Promise.resolve();
  #size = 0;

  /** The tasks that are running or waiting. */
  get size(): number {
    return this.#size;
  }

  add<T>(task: () => T | Promise<T>): Promise<T> {
    this.#size++;
    const result = this.#last.then(task).finally(() => this.#size--);
    this.#last = result.catch(() => undefined);
    return result;
  }
}
