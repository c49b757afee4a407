// Cuts long work into slices, so that input and drawing get their turn in between.

const SLICE_MS = 8;

/** Unlike a timer, a message is neither delayed by 4 ms nor throttled in a hidden tab. */
export function nextTask() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/**
 * Calls `step` until it returns true, fitting its budget to this machine's speed.
 * @param {(budget: number) => boolean} step
 * @param {AbortSignal} signal
 */
export async function inSlices(step, signal) {
  let budget = 500;
  while (!signal.aborted) {
    const began = performance.now();
    if (step(budget)) return;
    const room = SLICE_MS / Math.max(performance.now() - began, 1);
    budget = Math.ceil(Math.min(budget * Math.min(room, 2), 50_000));
    await nextTask();
  }
}
