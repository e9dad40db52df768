import { catalogOf } from './support/play.ts';
import { openPath } from './support/screens.ts';
import { expect, test } from './support/test.ts';

const { chapters } = catalogOf('real').outline;

test.beforeEach(async ({ page }) => {
  // Never idle: the whole course is not fetched ahead.
  await page.addInitScript(() => (window.requestIdleCallback = () => 0));
});

test('the path holds still while chapters appear above, with no help from the browser', async ({
  page,
}) => {
  const { id } = chapters.at(-2)!.units[0]!.nodes.find(({ kind }) => kind === 'course')!;
  await page.goto(`#/cours/${id}`);
  await expect(page.locator('.course')).toBeVisible();

  const frames = await page.evaluate(async (anchor) => {
    document.documentElement.style.overflowAnchor = 'none';
    const seen: { chapters: number; top: number }[] = [];
    await new Promise<void>((resolve) => {
      new MutationObserver(() => {
        const top = document.getElementById(anchor)?.getBoundingClientRect().top;
        if (top === undefined) return;
        seen.push({ chapters: document.querySelectorAll('.path__chapter').length, top });
        if (!document.querySelector('.path__rest')) resolve();
      }).observe(document.body, { childList: true, subtree: true });
      location.hash = '#/';
    });
    return seen;
  }, `node-${id}`);

  const [first, last] = [frames[0]!, frames.at(-1)!];
  expect(first.chapters).toBeLessThan(chapters.length);
  expect(last.chapters).toBe(chapters.length);
  expect(Math.abs(last.top - first.top)).toBeLessThan(2);
  await expect(page.locator(`#node-${id} .node`)).toBeFocused();
});

test('the first frame fills the screen, and the rest of the unit follows', async ({
  page,
}) => {
  const { id: unitId, nodes } = chapters.at(-2)!.units[0]!;
  const { id } = nodes.findLast(({ kind }) => kind === 'course')!;
  await page.goto(`#/cours/${id}`);
  await expect(page.locator('.course')).toBeVisible();

  const gapsOnScreen = await page.evaluate(async () => {
    await new Promise((resolve) => {
      new MutationObserver(resolve).observe(document.body, {
        childList: true,
        subtree: true,
      });
      location.hash = '#/';
    });
    return [...document.querySelectorAll('.unit__gap')]
      .map((gap) => gap.getBoundingClientRect())
      .filter(({ top, bottom }) => bottom > 0 && top < innerHeight).length;
  });

  expect(gapsOnScreen).toBe(0);
  await expect(page.locator(`#unit-${unitId} .node`)).toHaveCount(nodes.length);
});

test('the Tab key skips no node of a unit that is being drawn', async ({ page }) => {
  const { id: unitId, nodes } = chapters.at(-2)!.units[0]!;
  await page.goto(`#/cours/${nodes.find(({ kind }) => kind === 'course')!.id}`);
  await expect(page.locator('.course')).toBeVisible();
  await page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
    location.hash = '#/';
  });
  const unit = page.locator(`#unit-${unitId}`);
  await expect(unit.locator('.node:focus')).toBeAttached();
  await expect(unit.locator('.unit__gap').last()).toBeAttached();

  await page.keyboard.press('Tab');
  await expect(unit.locator('.node')).toHaveCount(nodes.length);
});

test('the sidebar leads to a unit in a chapter that is not laid out yet', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  const { id, title } = chapters.at(-2)!.units.at(-1)!;
  await openPath(page);
  await page.locator('.sidebar__row', { hasText: title }).click();

  await expect(page.locator(`#unit-${id} .node`).first()).toBeInViewport();
  await expect(page.locator(`#unit-${id} .banner`)).toBeFocused();
});

test('a tap on the node where the path opened leaves no keyboard ring behind', async ({
  page,
}) => {
  const { id } = chapters[0]!.units[0]!.nodes.find(({ kind }) => kind === 'course')!;
  await page.goto(`#/cours/${id}`);
  await expect(page.locator('.course')).toBeVisible();
  await page.goto('#/');
  await expect(page.locator(`#node-${id} .node:focus-visible`)).toBeVisible();

  await page.locator(`#node-${id} .node`).click();
  await expect(page.locator('.node-card a')).toBeFocused();
  await expect(page.locator(':focus-visible')).toHaveCount(0);
});
