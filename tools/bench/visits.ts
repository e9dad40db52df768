import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import { Learner, pinDraw, ready } from '../../e2e/support/play.ts';
import type { PathNode } from '../../src/engine/catalog/outline.ts';
import { veteranDatabase, visitOnce } from './learners.ts';
import { newPhone, slowDown, timeAnswer, touch, watchFor } from './phone.ts';
import { swipeDown, type Scrolling } from './scroll.ts';
import { median } from './table.ts';

const LIVE_NODE = 'html:not([data-prerendered]) .node';
/** A learner looks at the path, and reads the card, before starting. */
const READING_MS = 3000;

const COUNT_WRONG_FRAMES = `window.wrongFrames = 0;
(function look() {
  if (shows('.today')) return;
  if (shows('.shell')) wrongFrames++;
  requestAnimationFrame(look);
})()`;

function centreOncePainted(selector: string): string {
  return `painted('${selector}').then(() => {
    const { x, y, width, height } = document.querySelector('${selector}').getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  })`;
}

/** One visit on a slow phone that has never seen the site. */
async function asNewcomer<T>(
  browser: Browser,
  visit: (page: Page) => Promise<T>,
): Promise<T> {
  const page = await newPhone(browser);
  try {
    await slowDown(page);
    return await visit(page);
  } finally {
    await page.context().close();
  }
}

async function asVeteran<T>(
  browser: Browser,
  url: string,
  visit: (page: Page) => Promise<T>,
): Promise<T> {
  const page = await newPhone(browser, { baseURL: url });
  try {
    await visitOnce(page, veteranDatabase());
    await slowDown(page);
    return await visit(page);
  } finally {
    await page.context().close();
  }
}

export function timePaint(
  browser: Browser,
  url: string,
  selector: string,
): Promise<number> {
  return asNewcomer(browser, async (page) => {
    const paintTime = await watchFor(page, 'paintTime', selector);
    await page.goto(url, { waitUntil: 'commit' });
    return paintTime();
  });
}

/** With no tap, since a shift that follows one does not count. */
export function watchFirstVisit(
  browser: Browser,
  url: string,
): Promise<{ live: number; shift: number }> {
  return asNewcomer(browser, async (page) => {
    const liveTime = await watchFor(page, 'liveTime', LIVE_NODE);
    await page.goto(url);
    const live = await liveTime();
    await page.evaluate(
      `Promise.all([document.fonts.ready, painted('.path:not(:has(.path__rest))')])`,
    );
    await sleep(500);
    return { live, shift: await page.evaluate<number>('layoutShift') };
  });
}

/** Taps the first node of a kind as soon as it shows, then « Commencer ». Times count from the navigation. */
export function hurry(
  browser: Browser,
  url: string,
  kind: PathNode['kind'],
): Promise<{ card: number; opened: number }> {
  return asNewcomer(browser, async (page) => {
    const cardTime = await watchFor(page, 'cardTime', '.node-card');
    const openTime = await watchFor(page, 'openTime', '.player, .course');
    await page.goto(url, { waitUntil: 'commit' });
    const centre = centreOncePainted(`.node--${kind} .node__disc`);
    await page.touchscreen.tap(...(await page.evaluate<[number, number]>(centre)));
    const card = await cardTime();
    await page.locator('.node-card a').tap();
    return { card, opened: await openTime() };
  });
}

export function comeBack(
  browser: Browser,
  url: string,
): Promise<{ usable: number; wrongFrames: number; shift: number }> {
  return asVeteran(browser, url, async (page) => {
    const ownTime = await watchFor(page, 'ownTime', '.node--finished');
    await page.addInitScript(COUNT_WRONG_FRAMES);
    await page.goto(url, { waitUntil: 'commit' });
    const usable = await ownTime();
    await sleep(1000);
    const [wrongFrames, shift] = await page.evaluate<[number, number]>(
      '[wrongFrames, layoutShift]',
    );
    return { usable, wrongFrames, shift };
  });
}

/** Comes back, and wins the nth lesson ahead: each run meets other exercises. */
export function playLesson(
  browser: Browser,
  url: string,
  run: number,
): Promise<{ start: number; feedback: number; slowest: number }> {
  return asVeteran(browser, url, async (page) => {
    await page.goto(url);
    await page
      .locator('.node--lesson:not(.node--finished)')
      .nth(run % 8)
      .tap();
    const link = page.locator('.node-card a');
    const id = (await link.getAttribute('href'))?.split('/').at(-1) ?? '';
    const exercises = await pinDraw(page, 'real', id);
    await sleep(READING_MS);
    const start = await timeAnswer(page, '.round', () => touch(link));

    const learner = new Learner(page, async (control) => {
      await ready(control);
      await touch(control);
    });
    const times: number[] = [];
    for (const exercise of exercises) {
      if (exercise.type !== 'new_word_card') {
        const answer = (): Promise<void> => learner.answerRightly(exercise);
        times.push(await timeAnswer(page, '.round__sheet--correct', answer));
      }
      await learner.press('Continuer');
    }
    return { start, feedback: median(times), slowest: Math.max(...times) };
  });
}

/** As soon as the whole path is there, while the content downloads. */
export function scrollPath(browser: Browser, url: string): Promise<Scrolling> {
  return asNewcomer(browser, async (page) => {
    await page.goto(url);
    await page.evaluate(`painted('.path:not(:has(.path__rest))')`);
    return swipeDown(page);
  });
}
