import { expect, it } from 'vitest';
import { CARDS, contentFolder, FRUIT, lesson, run } from '../testing/fixture.ts';

it.each([
  ['u-l1.json', {}, 'vouliez-vous dire u-l1 ?'],
  ['src\\data\\lessons\\u-l1.json', {}, 'vouliez-vous dire u-l1 ?'],
  ['fruit', {}, '« fruit » est un groupe, et non une leçon'],
  [
    'u-l2',
    { 'lessons/u-l2.json.txt': lesson(CARDS) },
    'car lessons/u-l2.json.txt est ignoré',
  ],
  [
    'u-l1',
    { 'groups/fruit.json': null, 'groups/fruit.json.txt': { items: FRUIT } },
    'groups/fruit.json.txt:1: avertissement : ce fichier est ignoré',
  ],
])('says why %s cannot be drawn', async (operand, changes, expected) => {
  const { code, text } = await run(contentFolder(changes), ['show', operand]);
  expect(text).toContain(expected);
  expect(code).toBe(1);
});
