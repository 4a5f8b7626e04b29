/** Runs the tasks of each key one after another, and those of different keys side by side. */
export class KeyedQueue {
  private readonly last = new Map<string, Promise<unknown>>();

  run<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
    const result = (this.last.get(key) ?? Promise.resolve()).then(task);
    const done: Promise<unknown> = result
      .catch(() => {})
      .then(() => this.last.get(key) === done && this.last.delete(key));
    this.last.set(key, done);
    return result;
  }
}
