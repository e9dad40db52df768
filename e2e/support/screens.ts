import { expect, type Locator, type Page } from '@playwright/test';

export function heading(page: Page, name: string | RegExp): Locator {
  return page.getByRole('heading', { name });
}

/** A node of the path, or a banner, by part of its name. */
export function onPath(page: Page, name: string | RegExp): Locator {
  return page.getByRole('main').getByRole('button', { name });
}

/** The path once the app has taken it over, not as it was pre-rendered. */
export async function expectPath(page: Page): Promise<void> {
  await expect(heading(page, 'Apprends le basque')).toBeAttached();
  await expect(page.locator('html')).not.toHaveAttribute('data-prerendered');
}

export async function openPath(page: Page): Promise<void> {
  await page.goto('./');
  await expectPath(page);
}

export async function openNode(page: Page, title: string | RegExp): Promise<void> {
  await onPath(page, title).first().click();
  await page.getByRole('link', { name: /commencer/i }).click();
}

/** Turns every page of the open course, then finishes it. */
export async function readCourse(page: Page): Promise<void> {
  const counter = page.getByRole('status', { name: 'Page' });
  const count = Number((await counter.innerText()).split('/')[1]);
  for (let number = 2; number <= count; number++) {
    await page.getByRole('button', { name: 'Suivant' }).click();
    await expect(counter).toHaveText(`${number} / ${count}`);
  }
  await page.getByRole('button', { name: 'Terminer' }).click();
}

/** The only card of the fixture's first lesson, which the path's « Kaixo! » must not pass for. */
export function firstWord(page: Page): Locator {
  return page.getByText('kaixo', { exact: true });
}
