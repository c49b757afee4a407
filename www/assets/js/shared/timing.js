// Waiting for a time, which a task's signal can cut short, or for the next painted frame.

/**
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
export function pause(milliseconds, signal) {
  return new Promise((resolve) => {
    const finish = () => {
      clearTimeout(timer);
      signal.removeEventListener("abort", finish);
      resolve();
    };
    const timer = setTimeout(finish, signal.aborted ? 0 : milliseconds);
    signal.addEventListener("abort", finish);
  });
}

/** Unlike a timer, a message is neither delayed by 4 ms nor throttled in a hidden tab. */
function yieldToBrowser() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/**
 * Resolves once what has been drawn so far is on the screen. An animation is ready when its first
 * frame is, and unlike an animation frame's callback it does not wait for a hidden tab to show.
 */
export async function afterPaint() {
  await document.body.animate([], 1).ready;
  await yieldToBrowser();
}
