import type { Locator, Page } from '@playwright/test';
import { stopsOf } from '../src/engine/catalog/outline.ts';
import { expectNoSidewaysScroll } from './support/accessibility.ts';
import { goOffline } from './support/offline.ts';
import { catalogOf } from './support/play.ts';
import { openPath, readCourse } from './support/screens.ts';
import { expect, test } from './support/test.ts';

test.use({ serviceWorkers: 'allow', viewport: { width: 320, height: 568 } });

/** Scrolls to its unit, whose nodes are drawn only once it nears the screen. */
async function farthest(page: Page, kind: 'course' | 'lesson'): Promise<Locator> {
  const { unit, node } = [...stopsOf(catalogOf('real').outline).values()].findLast(
    (stop) => !stop.chapter.locked && stop.node.kind === kind,
  )!;
  await page.locator(`#unit-${unit.id}`).scrollIntoViewIfNeeded();
  return page.locator(`#node-${node.id} .node`);
}

test('a course is read online, and the farthest nodes open offline', async ({
  page,
  host,
}) => {
  // By class: a search by role is slow among hundreds of nodes.
  const firstCourse = page.locator('.node--course:enabled').first();
  const start = page.locator('.node-card').getByRole('link', { name: 'Commencer' });

  await openPath(page);
  await firstCourse.click();
  await expectNoSidewaysScroll(page);
  await start.click();
  await readCourse(page);
  await expect(firstCourse).toHaveAccessibleName(/terminé/);

  await goOffline(page, host);
  await page.reload();
  const lastCourse = await farthest(page, 'course');
  await lastCourse.click();
  await start.click();
  await readCourse(page);
  await expect(lastCourse).toBeFocused();
  await expect(lastCourse).toBeInViewport({ ratio: 0.99 });

  const lastLesson = await farthest(page, 'lesson');
  await lastLesson.click();
  await start.click();
  await expect(page.getByRole('progressbar', { name: 'Progression' })).toBeVisible();
  expect(host.missing).toEqual([]);
});
