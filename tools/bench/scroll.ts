import type { CDPSession, Page } from '@playwright/test';

const SWIPE = { x: 195, y: 600, yDistance: -8000, speed: 2500 };
const FRAME_EVENTS = {
  includedCategories: ['disabled-by-default-devtools.timeline.frame'],
  excludedCategories: ['*'],
};

/** The path is scrolled downwards, so its first hole is the nearest. */
const WATCH_FRAMES = `window.scriptFrames = [];
window.framesWithHole = 0;
requestAnimationFrame(function note(time) {
  scriptFrames.push(time);
  const hole = document.querySelector('.unit__gap, .unit:not(.unit--drawn) .unit__map');
  if (hole.getBoundingClientRect().top < innerHeight) framesWithHole++;
  requestAnimationFrame(note);
})`;

export type Scrolling = {
  /** Between the frames that reach the screen, which the browser scrolls by itself. */
  screenGap: number;
  /** Between the frames in which the page's own thread has a turn. */
  scriptGap: number;
  framesWithHole: number;
};

function gapAt95(times: number[]): number {
  const sorted = times.toSorted((a, b) => a - b);
  const gaps = sorted.slice(1).map((time, index) => time - (sorted[index] ?? time));
  return gaps.toSorted((a, b) => a - b)[Math.floor(gaps.length * 0.95)] ?? NaN;
}

/** Gives the way to stop, and to get the time of each frame drawn meanwhile. */
async function watchScreen(session: CDPSession): Promise<() => Promise<number[]>> {
  const times: number[] = [];
  session.on('Tracing.dataCollected', ({ value: events }) => {
    for (const { name, ts } of events)
      if (name === 'DrawFrame') times.push(Number(ts) / 1000);
  });
  await session.send('Tracing.start', { traceConfig: FRAME_EVENTS });

  return async () => {
    const end = new Promise((resolve) =>
      session.once('Tracing.tracingComplete', resolve),
    );
    await session.send('Tracing.end');
    await end;
    return times;
  };
}

/** One long swipe down a path that is open at its top. */
export async function swipeDown(page: Page): Promise<Scrolling> {
  const session = await page.context().newCDPSession(page);
  const stopWatching = await watchScreen(session);
  await page.evaluate(WATCH_FRAMES);
  await session.send('Input.synthesizeScrollGesture', {
    ...SWIPE,
    gestureSourceType: 'mouse',
  });
  const [scriptFrames, framesWithHole, top] = await page.evaluate<
    [number[], number, number]
  >('[scriptFrames, framesWithHole, scrollY]');
  const screenFrames = await stopWatching();

  if (top < -SWIPE.yDistance / 2) throw new Error(`The path scrolled by only ${top} px.`);
  return {
    screenGap: gapAt95(screenFrames),
    scriptGap: gapAt95(scriptFrames),
    framesWithHole,
  };
}
