const LONGEST_WAIT_MS = 2000;
const WAIT_WITHOUT_IDLE_CALLBACK_MS = 50;
const SLICE_MS = 8;

/** Resolves once the browser has nothing more pressing to do. */
export function idle(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof requestIdleCallback === 'function') {
      requestIdleCallback(() => resolve(), { timeout: LONGEST_WAIT_MS });
    } else {
      setTimeout(resolve, WAIT_WITHOUT_IDLE_CALLBACK_MS);
    }
  });
}

/** Lets taps and frames through. `idle` would wait out the rest of a 50 ms period. */
function pause(): Promise<void> {
  return new Promise((resolve) => {
    if ('scheduler' in globalThis)
      void scheduler.postTask(resolve, { priority: 'background' });
    else setTimeout(resolve);
  });
}

/** Works through steps a few milliseconds at a go, so that taps come first. */
export async function inSlices(
  steps: Iterable<unknown>,
  signal?: AbortSignal,
): Promise<void> {
  let pauseAt = performance.now() + SLICE_MS;
  for (const _ of steps) {
    if (performance.now() < pauseAt) continue;
    await pause();
    if (signal?.aborted) return;
    pauseAt = performance.now() + SLICE_MS;
  }
}
