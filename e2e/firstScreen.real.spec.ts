import type { Page } from '@playwright/test';
import { stopsOf } from '../src/engine/catalog/outline.ts';
import { openingOf } from '../tools/vite/opening.ts';
import { catalogOf } from './support/play.ts';
import { heading, openPath } from './support/screens.ts';
import { expect, test } from './support/test.ts';

// By class: a search by role is slow on the real path.
const { outline } = catalogOf('real');
const units = outline.chapters.flatMap((chapter) => chapter.units);
const lastEarlyNode = [...stopsOf(openingOf(outline).opening).values()].at(-1)!.node;

/** Opens the site with its scripts held back. Gives the way to let the app in. */
async function openWithoutApp(page: Page, address = './') {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(/\.js$/, (route) => released.then(() => route.continue()));
  await page.goto(address, { waitUntil: 'commit' });
  await expect.poll(() => page.evaluate(() => document.readyState)).not.toBe('loading');

  return async () => {
    release();
    await expect(page.locator('html')).not.toHaveAttribute('data-prerendered');
  };
}

test.beforeEach(async ({ page }) => {
  // Never idle: the whole course is not fetched ahead.
  await page.addInitScript(() => (window.requestIdleCallback = () => 0));
});

test('the path answers before the app, which takes over in place', async ({ page }) => {
  const letAppIn = await openWithoutApp(page);
  const { id, title, description } = lastEarlyNode;
  const card = page.locator('.node-card');
  const node = page.locator(`#node-${id} .node`);

  await page.locator('.node').first().press('Enter');
  await expect(card).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(card).toHaveCount(0);
  await node.click();
  await expect(card).toContainText(description);

  await page.evaluate(() => document.fonts.load('1em Nunito'));
  const layout = async () => [
    await card.boundingBox(),
    await page.evaluate(() => scrollY),
  ];
  const before = await layout();
  await letAppIn();
  expect(await layout()).toEqual(before);
  await expect(card).toHaveAccessibleName(title);
  await expect(card.locator('a')).toBeFocused();

  await page.keyboard.press('Escape');
  await expect(node).toBeFocused();
  await expect(page.locator('.unit')).toHaveCount(units.length);
});

test('the app keeps the pre-rendered nodes, their focus and the scroll', async ({
  page,
}) => {
  const letAppIn = await openWithoutApp(page);
  const node = await page.locator(`#node-${lastEarlyNode.id} .node`).elementHandle();
  await node!.focus();
  await page.evaluate(() => document.fonts.load('1em Nunito'));
  const top = await page.evaluate(() => scrollY);
  expect(top).toBeGreaterThan(0);

  await letAppIn();
  expect(await node!.evaluate((element) => element.matches(':focus'))).toBe(true);
  expect(await page.evaluate(() => scrollY)).toBe(top);
  await page.keyboard.press('Enter');
  await expect(page.locator('.node-card')).toHaveCount(1);
});

test('a page that an extension has edited still works', async ({ page }) => {
  // React reports the difference, then draws the path anew.
  await page.addInitScript(() => (window.reportError = () => {}));
  const letAppIn = await openWithoutApp(page);
  await page.locator('h1').evaluate((heading) => (heading.innerHTML = '<b>Learn</b>'));
  await letAppIn();

  await expect(page.locator('h1')).toHaveText('Apprends le basque avec Pottoka');
  await page.locator('.node').first().click();
  await expect(page.locator('.node-card')).toHaveCount(1);
});

test('a banner tapped before the app opens its picker', async ({ page }) => {
  const letAppIn = await openWithoutApp(page);
  await page.locator('.banner--chapter').first().click();
  await letAppIn();
  await expect(page.locator('.nav-picker__row')).toHaveCount(outline.chapters.length);
});

test('a deep link never shows the newcomer’s path', async ({ page }) => {
  await openWithoutApp(page, '#/reglages');
  await expect(page.locator('.welcome')).toBeAttached();
  await expect(page.locator('.welcome')).toBeHidden();
});

test('the keyboard reaches nodes that are not drawn yet', async ({ page }) => {
  // Nothing is ever said to near the screen, as for a keyboard that outruns the scroll.
  await page.addInitScript(() => (IntersectionObserver.prototype.observe = () => {}));
  await openPath(page);
  const [above, unit] = [page.locator('.unit').nth(2), page.locator('.unit').nth(3)];
  await unit.locator('.banner').focus();
  await expect(unit.locator('.node')).toHaveCount(0);

  await page.keyboard.press('Tab');
  await expect(unit.locator('.node').first()).toBeFocused();
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Shift+Tab');
  await expect(above.locator('.node').last()).toBeFocused();
});

test('a path that stops short says so', async ({ page, host }) => {
  host.remove(/outline.*\.js/);
  await openPath(page);
  await expect(page.locator('.path__rest')).toContainText('n’a pas pu se charger');
  await expect(page.locator('.node').first()).toBeVisible();
});

test('a course opens with its own chapter alone', async ({ page }) => {
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));

  await openPath(page);
  await page.locator('.node--course').first().click();
  await page.locator('.node-card a').click();
  await expect(page.locator('.course')).toBeVisible();
  expect(asked.filter((url) => url.includes('/content-'))).toHaveLength(1);
});

test('a course whose chapter cannot be downloaded says so', async ({ page, host }) => {
  host.remove(/content-.*\.js/);
  const { id } = units[0]!.nodes.find(({ kind }) => kind === 'course')!;
  await page.goto(`#/cours/${id}`);
  await expect(heading(page, 'Cette page n’a pas pu se charger')).toBeVisible();
});
