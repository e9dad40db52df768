import { describe, expect, it } from 'vitest';
import {
  CARDS,
  chapter,
  check,
  FRUIT,
  lesson,
  QUIZ,
  treeOf,
} from '../testing/fixture.ts';

const withoutComma = (content: unknown) => JSON.stringify(content).replace(',', ' ');
const TOO_SOON = 'avant toute carte';

describe('a file that cannot be read', () => {
  const course = {
    'tree.json': treeOf('u-c1', 'u-l1', 'u-l2', 'u-l3'),
    'courses/u-c1.md': '*Hemen dago.*',
    'groups/pear.json': { items: [{ fr: 'poire', eu: 'udare' }] },
    'groups/sentences.json': {
      items: [{ fr: 'Pomme est ici.', eu: 'Sagar hemen dago.' }],
    },
    'lessons/u-l2.json': lesson(QUIZ, { type: 'word_bank', groups: ['sentences'] }),
    'lessons/u-l3.json': lesson({ ...CARDS, groups: ['pear'] }, QUIZ),
  };

  it('starts from a course with no warning', async () => {
    expect((await check(course)).text).toContain('aucun problème');
  });

  it.each([
    [
      'a lesson short of a comma',
      { 'lessons/u-l1.json': withoutComma(lesson(CARDS, QUIZ)) },
    ],
    [
      'a lesson with a wrong key',
      { 'lessons/u-l1.json': { ...lesson(CARDS), cuont: 6 } },
    ],
    ['a lesson in Windows-1252', { 'lessons/u-l2.json': Buffer.from('"é"', 'latin1') }],
    [
      'a lesson cut short',
      { 'lessons/u-l3.json': '{ "title": "A" } "groups": ["pear"]' },
    ],
    ['a missing lesson', { 'lessons/u-l1.json': null }],
    ['a course', { 'courses/u-c1.json': '{' }],
    [
      'the union behind some cards',
      {
        'groups/all.json': '{ "groups" ["fruit"] }',
        'lessons/u-l1.json': lesson({ ...CARDS, groups: ['all'] }),
      },
    ],
    [
      'the tree',
      { 'tree.json': JSON.stringify(course['tree.json']).replace('"u-l1"', 'u-l1') },
    ],
  ])('causes no warning elsewhere: %s', async (_, changes) => {
    const { text } = await check({ ...course, ...changes });
    expect(text).toContain('1 erreur, 0 avertissement');
  });
});

describe('a warning that owes nothing to the unreadable file', () => {
  const asksTooSoon = { 'lessons/u-l1.json': lesson(QUIZ) };
  const draft = chapter('ch0', ['u-l2'], { isDisplay: false });

  it.each([
    [
      'comes later',
      { 'tree.json': treeOf('u-c1', 'u-l1', 'u-l2'), 'lessons/u-l2.json': '{' },
    ],
    ['is a course, which has no cards', { 'courses/u-c1.json': '{' }],
    [
      'is a draft',
      {
        'tree.json': { chapters: [draft, chapter('ch1', ['u-l1'])] },
        'lessons/u-l2.json': '{',
      },
    ],
  ])('is kept when that file %s', async (_, changes) => {
    expect((await check({ ...asksTooSoon, ...changes })).text).toContain(TOO_SOON);
  });

  it('is kept for an orphan that the file does not name', async () => {
    const { text } = await check({
      'lessons/u-l1.json': withoutComma(lesson(CARDS, QUIZ)),
      'groups/spare.json': { items: FRUIT },
    });
    expect(text).toContain('groups/spare.json:1: avertissement : fichier orphelin');
  });
});
