// Work that takes time, and results that hold only for one state of the page.
//
// A task names what its result depends on, as a key: one position, or one revision of one memory.
// The work is abandoned when that key changes, and the result shows only under the key that it was
// computed for. So no answer can arrive late, or be shown beside something else.

/**
 * @template State, Result
 * @typedef {object} Task
 * @property {(state: State) => unknown} keyOf
 * @property {string} [queue] Of the tasks that name one queue, only the latest runs.
 * @property {Result} [result] Never set. It only carries the type.
 */

/**
 * @template Result
 * @typedef {(signal: AbortSignal, report: (progress: number | null, soFar?: Result) => void) => Promise<Result | void>} Work
 */

/** @typedef {"finished" | "stopped" | "abandoned"} Ending */

/** The reason on the signal of a task that the person has stopped. What it has so far is kept. */
export const STOPPED = "stopped";

/** @template State */
export class Tasks {
  /** @type {Map<Task<State, unknown>, { key: unknown, controller: AbortController, progress: number | null }>} */
  #running = new Map();
  /** @type {Map<Task<State, unknown>, { key: unknown, value: unknown }>} */
  #results = new Map();
  #getState;
  #onChange;

  /**
   * @param {() => State} getState
   * @param {() => void} onChange Draws the page.
   */
  constructor(getState, onChange) {
    this.#getState = getState;
    this.#onChange = onChange;
  }

  /**
   * Runs `work` in the place of an earlier run, and keeps what it reports or returns as the result.
   * @template Result
   * @param {Task<State, Result>} task
   * @param {Work<Result>} work
   * @returns {Promise<Ending>}
   */
  async run(task, work) {
    for (const other of this.#running.keys())
      if (other === task || (task.queue && other.queue === task.queue)) this.#end(other);
    const controller = new AbortController();
    /** @type {number | null} */
    const progress = null;
    const run = { key: task.keyOf(this.#getState()), controller, progress };
    const isCurrent = () => this.#running.get(task) === run;
    /** @type {(progress: number | null, value?: Result | void) => void} */
    const report = (progress, value) => {
      if (!isCurrent()) return;
      Object.assign(run, { progress });
      if (value !== undefined) this.#results.set(task, { key: run.key, value });
      this.#onChange();
    };
    this.#running.set(task, run);
    report(null);

    try {
      const value = await work(controller.signal, report);
      if (!isCurrent()) return "abandoned";
      if (value !== undefined) this.#results.set(task, { key: run.key, value });
      return controller.signal.reason === STOPPED ? "stopped" : "finished";
    } catch (error) {
      if (isCurrent()) throw error;
      return "abandoned";
    } finally {
      if (isCurrent()) {
        this.#end(task);
        this.#onChange();
      }
    }
  }

  /** @param {Task<State, unknown>} task */
  stop(task) {
    this.#running.get(task)?.controller.abort(STOPPED);
  }

  /**
   * The task's present run, or `undefined` if it is not running.
   * @param {Task<State, unknown>} task
   * @returns {{ progress: number | null } | undefined}
   */
  running(task) {
    return this.#running.get(task);
  }

  /** @param {string} queue Whether one of its tasks is running. */
  isBusy(queue) {
    return [...this.#running.keys()].some((task) => task.queue === queue);
  }

  /**
   * The task's result, if it belongs to the present state.
   * @template Result
   * @param {Task<State, Result>} task
   */
  result(task) {
    const kept = this.#results.get(task);
    const isCurrent = kept !== undefined && kept.key === task.keyOf(this.#getState());
    return isCurrent ? /** @type {Result} */ (kept.value) : undefined;
  }

  /**
   * Keeps a result that took no time, for the present state. `undefined` clears it.
   * @template Result
   * @param {Task<State, Result>} task
   * @param {Result | undefined} value
   */
  setResult(task, value) {
    this.#results.set(task, { key: task.keyOf(this.#getState()), value });
    this.#onChange();
  }

  /** Abandons the work whose key has changed. The page calls it before it draws. */
  abandonOutdated() {
    for (const [task, { key }] of this.#running)
      if (task.keyOf(this.#getState()) !== key) this.#end(task);
  }

  /** @param {Task<State, unknown>} task */
  #end(task) {
    this.#running.get(task)?.controller.abort();
    this.#running.delete(task);
  }
}
