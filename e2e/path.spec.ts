import { expectAccessible, expectNoSidewaysScroll } from './support/accessibility.ts';
import {
  expectPath,
  heading,
  onPath,
  openNode,
  openPath,
  readCourse,
} from './support/screens.ts';
import { expect, test } from './support/test.ts';

test('the path shows its banners, the next node and who wrote the content', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openPath(page);

  await expect(page).toHaveTitle('Apprends le basque · Pottoka');
  await expect(page.getByText('Agurrak')).toHaveAttribute('lang', 'eu');
  await expect(page.getByText('Dire bonjour et au revoir.')).toBeVisible();
  await expect(onPath(page, 'Dire bonjour (Cours, à suivre)')).toBeVisible();
  await expect(onPath(page, 'Un premier mot (Découverte)')).toBeVisible();
  await expect(page.getByRole('contentinfo')).toContainText(
    /modèle d’IA.*aucune personne bascophone/,
  );
  await expectNoSidewaysScroll(page);
  await page.setViewportSize({ width: 390, height: 844 });
  await expectAccessible(page);
});

test('a node opens one card, by keyboard or by tap', async ({ page }) => {
  await openPath(page);
  const card = page.getByRole('dialog');

  await onPath(page, 'Un premier mot').press('Enter');
  await expect(card).toContainText('Une seule carte.');
  await expect(card.getByRole('link', { name: 'Commencer' })).toBeFocused();
  await expect(card).toBeInViewport({ ratio: 0.99 });
  await expectAccessible(page);

  await page.keyboard.press('Escape');
  await expect(card).toBeHidden();
  await expect(onPath(page, 'Un premier mot')).toBeFocused();

  await onPath(page, 'Sept mots').click();
  await onPath(page, 'Un premier mot').click();
  await expect(card).toHaveAccessibleName('Un premier mot');
  await page.getByText('Dire bonjour et au revoir.').click();
  await expect(card).toBeHidden();
});

test('a finished node is marked and focused, until the visit ends', async ({ page }) => {
  await openPath(page);
  await openNode(page, 'En montagne');
  await readCourse(page);

  const finished = onPath(page, 'En montagne (Cours, terminé)');
  await expect(finished).toBeFocused();
  await expect(finished).toBeInViewport();
  await expect(onPath(page, 'à suivre')).toContainText('En mer');

  await page.reload();
  await expect(onPath(page, 'à suivre')).toContainText('Dire bonjour');
  await expect(onPath(page, 'terminé')).toHaveCount(0);
});

test('a won lesson is marked on the path', async ({ page }) => {
  await openPath(page);
  await openNode(page, 'Un premier mot');
  await page.getByRole('button', { name: 'Continuer' }).click();
  await page.getByRole('button', { name: 'Retour au parcours' }).click();

  await expect(onPath(page, 'Un premier mot (Découverte, terminé)')).toBeFocused();
  await expect(onPath(page, 'à suivre')).toContainText('Sept mots');
});

test('the sidebar is absent at 899 px, and leads to a unit at 900 px', async ({
  page,
}) => {
  const sidebar = page.getByRole('navigation', { name: 'Sommaire' });
  const tab = page.getByRole('link', { name: 'Parcours' });
  await page.setViewportSize({ width: 899, height: 600 });
  await openPath(page);
  await expect(tab).toHaveAttribute('aria-current', 'page');
  await expect(sidebar).toBeHidden();
  expect((await tab.boundingBox())?.y).toBeGreaterThan(500);

  await page.setViewportSize({ width: 900, height: 600 });
  await expect(sidebar).toBeVisible();
  expect((await tab.boundingBox())?.y).toBeLessThan(100);
  await expectNoSidewaysScroll(page);

  const unit = sidebar.getByRole('button', { name: 'La montagne' });
  await unit.click();
  await expect(onPath(page, 'La montagne')).toBeFocused();
  await expect(onPath(page, 'La montagne')).toBeInViewport();
  await expect(unit).toHaveAttribute('aria-current', 'location');
  await expectAccessible(page);
});

test('banners open pickers of chapters and of units', async ({ page }) => {
  await openPath(page);
  const picker = page.getByRole('dialog', { name: 'Aller à…' });

  await onPath(page, 'Les bases').click();
  await expect(picker.getByRole('listitem')).toHaveText([
    /Les bases/,
    /Plus loin/,
    /Sous clé.*verrouillé/,
  ]);
  await expectAccessible(page);
  await picker.getByRole('button', { name: 'Plus loin' }).click();
  await expect(onPath(page, 'Plus loin')).toBeFocused();
  await expect(onPath(page, 'Plus loin')).toBeInViewport();

  await page.setViewportSize({ width: 1280, height: 800 });
  await onPath(page, 'La montagne').click();
  await expect(picker.getByRole('listitem')).toHaveText([/La montagne/, /La mer/]);
  await picker.getByRole('button', { name: 'La mer' }).click();
  await expect(onPath(page, 'La mer')).toBeFocused();

  await page.keyboard.press('Enter');
  await picker.getByRole('button', { name: 'Tous les chapitres' }).click();
  await expect(picker.getByRole('button', { name: 'Plus loin' })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(onPath(page, 'La mer')).toBeFocused();
});

test('a locked chapter opens neither by tap nor by address', async ({ page }) => {
  await openPath(page);
  await page.locator('.unit--locked').first().scrollIntoViewIfNeeded();
  await expect(onPath(page, 'Leçon sous clé')).toBeDisabled();

  for (const address of ['#/lecon/t3-u1-l1', '#/cours/t3-u1-c1']) {
    await page.goto(address);
    await expect(heading(page, 'Ce chapitre est verrouillé')).toBeFocused();
    await page.getByRole('link', { name: 'Retour au parcours' }).click();
    await expectPath(page);
  }
});

test('a hidden chapter or unit is nowhere', async ({ page }) => {
  await openPath(page);
  await onPath(page, 'Saluer').click();
  await expect(page.getByRole('dialog')).toContainText('Les exercices');
  await expect(page.locator('body')).not.toContainText(/caché|brouillon/);

  for (const address of ['#/cours/t1-u3-c1', '#/cours/t4-u1-c1']) {
    await page.goto(address);
    await expect(heading(page, 'Page introuvable')).toBeVisible();
    await page.goBack();
    await expectPath(page);
  }
});
