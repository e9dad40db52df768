import { expect, it } from 'vitest';
import {
  CARDS,
  chapter,
  check,
  contentFolder,
  FRUIT,
  lesson,
  literal,
  run,
} from '../testing/fixture.ts';

const GROUP = 'groups/fruit.json';
const withPear = (fields: object) => ({
  [GROUP]: { items: [{ fr: 'poire', eu: 'udare', ...fields }, ...FRUIT.slice(1)] },
});

it.each([
  ['<b>poire</b>', '<b>'],
  ['poire<BR />', '<BR />'],
  ['<span style="color: red">poire', '<span style="color: red">'],
  ['<mark>poire</mark>', '</mark>'],
  ['la&nbsp;poire', '&nbsp;'],
  ['l&#39;poire', '&#39;'],
  ['poire**s**', '**s**'],
  ['la *poire*', '*poire*'],
  ['la _poire_', '_poire_'],
  ['__poire__', '__poire__'],
  ['[poire](https://example.org)', '[poire](https://example.org)'],
])('only warns about %s, on its line', async (fr, sample) => {
  const { code, text } = await check(withPear({ fr }));
  expect(text).toContain(`${GROUP}:4: avertissement : ce texte contient du`);
  expect(text).toContain(`l’élève verrait « ${sample} » tel quel`);
  expect(code).toBe(0);
});

it.each([
  ['tree.json', { chapters: [chapter('ch1', ['u-c1', 'u-l1'], { title: '## Un' })] }],
  ['courses/u-c1.json', { title: 'Au marché', description: 'Un<br>deux' }],
  ['lessons/u-l1.json', { ...lesson(CARDS), title: '**Fruits**' }],
  [
    'lessons/u-l1.json',
    lesson(CARDS, literal('new_word_card', { fr: 'un', eu: '<i>bat</i>' })),
  ],
  [GROUP, withPear({ euAlso: ['<i>madari</i>'] })[GROUP]],
  [GROUP, withPear({ forms: { '*udarea*': 'la poire' } })[GROUP]],
])('looks at every text of %s', async (file, content) => {
  const { text } = await check({ [file]: content });
  expect(text).toContain('ce texte contient du');
  expect(text).toContain('0 erreur, 1 avertissement');
});

it.each([
  { note: 'Ni ___ naiz, etxe___ ou ___a___.' },
  { note: '2 < 3 et 5 > 4 ; 2*3*4 ; Ane & Jon ; R&D ; a -> b' },
  { note: 'On écrit <tx>, et jamais *udarre ni *udaree.' },
  { frAlso: ['[la|une](s) poire', '{poire / (la) belle}'] },
  { id: '<b>udare</b>' },
])('spares %j', async (fields) => {
  expect((await check(withPear(fields))).text).toContain('aucun problème');
});

it('leaves the text as it was written', async () => {
  const dir = contentFolder(withPear({ fr: '<b>poire</b>' }));
  expect((await run(dir, ['export'])).stdout).toContain('<b>poire</b>;udare');
});
