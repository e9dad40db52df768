import { expect, it } from 'vitest';
import { readFolder } from '../read/folder.ts';
import { locate } from '../report.ts';
import { CARDS, contentFolder, lesson, literal } from '../testing/fixture.ts';
import { checkSpelling } from './checkSpelling.ts';

// One test, since loading the dictionaries is most of its cost.
it('finds every misspelling, and spares names, endings, sounds and exceptions', async () => {
  const dialogue = literal('dialogue', {
    title: 'Kaixo, les amis de l’ikastola',
    turns: [
      {
        speaker: 'Zorglub',
        eu: 'Zorglubekin nago.',
        fr: 'Je suis avec Zorglub.',
        wrong: ['Agurrr'],
      },
    ],
    question: { prompt: 'Qui parlle ?', options: [{ text: 'Zorglub', correct: true }] },
  });
  const ending = literal('fill_blank', {
    prompt: 'à la maison',
    text: 'etxe___',
    accepted: ['an', 'nn'],
  });
  const folder = readFolder(
    contentFolder({
      'groups/fruit.json': {
        items: [
          { fr: 'maisson', eu: 'etxe', note: 'Se dit [étché] ; etxean prend -(e)an.' },
          { fr: 'Qwyx', eu: 'Qwyx', pos: 'place' },
          {
            fr: 'Le papi d’Ane est à Qwyx.',
            eu: 'Aneren aitona Qwyxen da.',
            euAlso: ['[hemen|hemmen] da'],
          },
        ],
      },
      'lessons/u-l1.json': lesson(CARDS, dialogue, ending),
      'courses/u-c1.md':
        '*tx*, *-rekin*, *mendi**etan***\n\n*sagarrra*\n\nLe mot etxea, une fotte.',
      'spelling-exceptions.json': {
        fr: { papi: 'Courant.' },
        eu: { zaharkitua: 'Ancien.' },
      },
    }),
  );

  const found = locate(await checkSpelling(folder), folder);
  const briefs = found.map(
    ({ file, message }) => `${file.split('/').at(-1)} ${/«\s(.*)\s»/.exec(message)?.[1]}`,
  );
  expect(briefs).toEqual([
    'u-c1.md sagarrra',
    'u-c1.md etxea',
    'u-c1.md fotte',
    'fruit.json maisson',
    'fruit.json hemmen',
    'u-l1.json Agurrr',
    'u-l1.json parlle',
    'u-l1.json etxenn',
    'spelling-exceptions.json zaharkitua',
  ]);
  expect(found.slice(0, 4).map(({ line }) => line)).toEqual([3, 5, 5, 4]);
  expect(found[1]?.fix).toContain('italique');
  expect(found[3]?.fix).toContain('maison');
  expect(found.every(({ severity }) => severity === 'warning')).toBe(true);
});

it.each([
  ['the exceptions cannot be read', 'papi', { 'spelling-exceptions.json': '{ "fr": {' }],
  [
    'the group that declares a name cannot be read',
    'Qwyx',
    {
      'groups/places.json':
        '{ "items": [{ "fr": "Qwyx" "eu": "Qwyx", "pos": "place" }] }',
    },
  ],
  ['a word is only a piece of HTML', 'la&nbsp;maison<br>', {}],
])('says nothing when %s', async (_, fr, changes) => {
  const group = { items: [{ fr, eu: 'etxe' }] };
  const folder = readFolder(contentFolder({ 'groups/fruit.json': group, ...changes }));
  expect(await checkSpelling(folder)).toEqual([]);
});
