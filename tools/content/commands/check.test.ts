import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import {
  CARDS,
  chapter,
  check,
  contentFolder,
  FRUIT,
  lesson,
  literal,
  QUIZ,
  run,
  treeOf,
} from '../testing/fixture.ts';

const LESSON = 'lessons/u-l1.json';
const GROUP = 'groups/fruit.json';
const ask = { prompt: 'un', promptLang: 'fr', answerLang: 'eu' };
const options = (...flags: boolean[]) =>
  flags.map((correct, index) => ({ text: `aukera ${index}`, correct }));

it('passes sound content, even when strict', async () => {
  expect(await check({}, '--strict')).toMatchObject({
    code: 0,
    text: 'Contenu vérifié : aucun problème.',
  });
});

describe('syntax', () => {
  it.each([
    ['{\n"title": "A"\n"calls": []\n}', ':2: erreur : il manque une virgule'],
    ['{\n"title": "A",\n“calls”: []\n}', ':3: erreur : guillemets typographiques'],
    ["{\n'title': 'A'\n}", ':2: erreur : guillemets typographiques ou apostrophes'],
    ['{\n"title": "A",\n}', ':2: erreur : virgule en trop'],
    ['{\n"title": "A\n}', ':2: erreur : un texte n’est pas refermé'],
    ['{\n"title": "A"\n', ':2: erreur : une accolade { n’est pas refermée'],
    ['{\n// plus tard\n}', ':2: erreur : le JSON n’admet pas de commentaire'],
    ['{\n"title"\u00a0: "A"}', ':2: erreur : espace insécable'],
    ['{\n"title": "A",\n"title": "B"\n}', ':3: erreur : la clé "title" figure deux fois'],
    ['{\n"count": 12,0\n}', ':2: erreur : virgule dans un nombre'],
    ['', ':1: erreur : ce fichier est vide'],
  ])('names the line and the cause in %j', async (source, expected) => {
    const { code, text } = await check({ [LESSON]: source });
    expect(text).toContain(LESSON + expected);
    expect(text).toContain('1 erreur');
    expect(code).toBe(1);
  });
});

describe('shape', () => {
  it('suggests the key that was meant, on its line', async () => {
    const { text } = await check({ [LESSON]: { title: 'A', cuont: 6, calls: [QUIZ] } });
    expect(text).toContain(
      `${LESSON}:3: erreur : clé "cuont" inconnue → vouliez-vous dire "count" ?`,
    );
  });

  it.each([
    [{ ...QUIZ, type: 'mcq_wrod' }, 'vouliez-vous dire "mcq_word" ?'],
    [{ ...QUIZ, form: 2 }, 'vouliez-vous dire "from" ?'],
    [{ kind: 'litteral' }, 'vouliez-vous dire "literal" ?'],
    [literal('dialog', {}), 'vouliez-vous dire "dialogue" ?'],
    [{ type: 'mcq_word' }, 'il manque "groups"'],
    [
      literal('free_translation', { ...ask, accepted: 'bat' }),
      '"accepted" doit être une liste entre crochets [ ] → écrivez ["bat"]',
    ],
    [literal('free_translation', { ...ask, accepted: ['?!'] }), 'ni lettre ni chiffre'],
    [
      literal('fill_blank', { prompt: 'un', text: 'bat', accepted: ['bat'] }),
      'écrit ___',
    ],
    [
      literal('mcq_word', { ...ask, options: options(false, false) }),
      'exactement une option',
    ],
    [
      literal('mcq_word', { ...ask, options: options(true, true) }),
      'exactement une option',
    ],
  ])('refuses the line %j', async (line, expected) => {
    const { code, text } = await check({ [LESSON]: lesson(line) });
    expect(text).toContain(expected);
    expect(code).toBe(1);
  });

  it.each([
    [0, 'doit valoir au moins 1'],
    [201, 'doit valoir au plus 200'],
    [2.5, 'doit être un nombre entier'],
    ['6', 'doit être un nombre, sans guillemets'],
  ])('refuses a count of %j', async (count, expected) => {
    const { text } = await check({ [LESSON]: { ...lesson(QUIZ), count } });
    expect(text).toContain(`${LESSON}:3: erreur : "count" ${expected}`);
  });
});

describe('references', () => {
  it('suggests the group that was meant', async () => {
    const { text } = await check({
      'groups/numbers-0-10.json': { items: FRUIT },
      [LESSON]: lesson({ ...QUIZ, groups: ['number-0-10'] }),
    });
    expect(text).toContain(
      `${LESSON}:8: erreur : groupe « number-0-10 » introuvable → vouliez-vous dire numbers-0-10 ?`,
    );
    expect(text).toContain('1 erreur');
  });

  it('reports every file in one run', async () => {
    const { text } = await check({
      'groups/a.json': { groups: ['b'] },
      'groups/b.json': { groups: ['a'] },
      'groups/x/fruit.json': { items: FRUIT },
      'courses/u-c1.md': null,
      [LESSON]: { titel: 'A', calls: [{ ...QUIZ, groups: ['fruits'] }] },
    });
    expect(text).toContain('a → b → a');
    expect(text).toContain('par groups/fruit.json et par groups/x/fruit.json');
    expect(text).toContain('il manque à ce cours son fichier u-c1.md');
    expect(text).toContain('clé "titel" inconnue');
    expect(text).toContain('groupe « fruits » introuvable');
  });

  it('does not blame a lesson for its broken group, nor call anything an orphan', async () => {
    expect((await check({ [GROUP]: '{' })).text).toContain('1 erreur, 0 avertissement');
    expect((await check({ 'tree.json': null })).text).toContain(
      '1 erreur, 0 avertissement',
    );
  });

  it.each([
    [{ [GROUP]: { items: [] } }, 'rien à tirer'],
    [{ [LESSON]: lesson(CARDS, { ...QUIZ, from: 4 }) }, 'cette tranche est vide'],
    [
      {
        [LESSON]: lesson({
          kind: 'generated_declension',
          groups: ['fruit'],
          cases: ['dative'],
        }),
      },
      'aucun exercice ne peut être tiré',
    ],
  ])('refuses what cannot be drawn: %j', async (changes, expected) => {
    const { code, text } = await check(changes);
    expect(text).toContain(expected);
    expect(code).toBe(1);
  });
});

describe('drafts', () => {
  const withDraft = (draft: unknown) => ({
    chapters: [chapter('ch1', ['u-c1', 'u-l1']), draft],
  });
  const tree = withDraft(chapter('ch2', ['d-l1'], { isDisplay: false }));

  it.each([
    ['an empty lesson', { 'lessons/d-l1.json': lesson() }],
    ['a missing lesson', {}],
    [
      'a chapter with no title',
      { 'tree.json': withDraft({ id: 'ch2', isDisplay: false }) },
    ],
    [
      'a broken lesson and its broken group',
      {
        'lessons/d-l1.json': { calls: [{ ...QUIZ, groups: ['later'] }] },
        'groups/later.json': { items: [{ fr: 'poire' }] },
      },
    ],
  ])('only warns about %s', async (_, changes) => {
    const { code, text } = await check({ 'tree.json': tree, ...changes });
    expect(text).toMatch(/0 erreur, [1-9] avertissement/);
    expect(code).toBe(0);

    const files = { 'tree.json': tree, ...changes };
    expect((await check(files, '--strict')).code).toBe(1);
    expect((await check(files, '--strict', '--no-drafts')).code).toBe(0);
  });

  it('hide no warning about what learners see', async () => {
    const files = { 'tree.json': tree, [LESSON]: lesson(QUIZ) };
    const { code, text } = await check(files, '--strict', '--no-drafts');
    expect(text).toContain('avant toute carte');
    expect(text).not.toContain('d-l1');
    expect(code).toBe(1);
  });
});

describe('warnings', () => {
  const sentences = { items: [{ fr: 'Il est ici.', eu: 'Hemen dago.' }] };
  const onSentences = { type: 'word_bank', groups: ['sentences'] };
  const withFruit = (...items: unknown[]) => ({
    [GROUP]: { items: [...FRUIT, ...items] },
    [LESSON]: { ...lesson(CARDS, QUIZ), count: 12 },
  });

  it.each([
    [
      { [LESSON]: lesson(QUIZ) },
      'demande « sagar », « mertxika », « arrautza » avant toute carte',
    ],
    [
      { [LESSON]: { ...lesson(CARDS, QUIZ), count: 4 } },
      'présenter « arrautza » → écrivez "count": 6',
    ],
    [{ [LESSON]: lesson(CARDS, { ...QUIZ, to: 9 }) }, 'dépasse la fin'],
    [
      { 'groups/sentences.json': sentences, [LESSON]: lesson(CARDS, onSentences) },
      'jamais tirée',
    ],
    [withFruit({ fr: 'pêche', eu: 'arrantza' }), '« pêche » a deux sens et pas d’indice'],
    [
      { 'groups/spare.json': { items: FRUIT } },
      'groups/spare.json:1: avertissement : fichier orphelin',
    ],
    [{ 'groups/spare.json.txt': '{}' }, 'ce fichier est ignoré'],
  ])('fail only when strict: %j', async (changes, expected) => {
    const { code, text } = await check(changes);
    expect(text).toContain(expected);
    expect(code).toBe(0);
    expect((await check(changes, '--strict')).code).toBe(1);
  });

  it.each([
    [
      'words presented earlier, and sentences',
      {
        'tree.json': treeOf('u-c1', 'u-l1', 'u-l2'),
        'courses/u-c1.md': '*Hemen dago.*',
        'groups/sentences.json': sentences,
        'lessons/u-l2.json': lesson(QUIZ, onSentences),
      },
    ],
    [
      'hinted homographs',
      withFruit(
        { fr: 'livre', eu: 'liburu', hint: 'à lire' },
        { fr: 'livre', eu: 'libera', hint: 'la monnaie' },
      ),
    ],
    ['declared synonyms', withFruit({ fr: 'pêche', eu: 'muxika', euAlso: ['mertxika'] })],
    ['prompts that differ by an accent', withFruit({ fr: 'péché', eu: 'bekatu' })],
  ])('spare %s', async (_, changes) => {
    expect((await check(changes)).text).toContain('aucun problème');
  });
});

describe('limits', () => {
  const unions = (depth: number) =>
    Object.fromEntries(
      Array.from({ length: depth }, (_, level) => [
        `groups/g${level}.json`,
        { groups: [level === depth - 1 ? 'fruit' : `g${level + 1}`] },
      ]),
    );

  it('takes unions 50 deep, and no more', async () => {
    expect((await check(unions(50))).code).toBe(0);
    expect((await check(unions(51))).text).toContain(
      'erreur : les unions s’imbriquent sur plus de 50',
    );
  });

  it('refuses a huge or bottomless file', async () => {
    expect((await check({ [GROUP]: ' '.repeat(5_000_001) })).text).toContain(
      'limite de 5 Mo',
    );
    expect((await check({ [GROUP]: '['.repeat(100_000) })).text).toContain(
      'plus de 100 niveaux',
    );
    expect((await check({ 'courses/u-c1.md': '>'.repeat(20_000) })).text).toContain(
      'trop de niveaux',
    );
  });
});

it('annotates a pull request and writes a step summary', async () => {
  const dir = contentFolder({ 'groups/a,b.json': { items: FRUIT, '<b>|100%': 1 } });
  const summary = join(dir, 'summary');
  const env = { GITHUB_ACTIONS: 'true', GITHUB_STEP_SUMMARY: summary };
  const { text } = await run(dir, ['check', '--no-spelling'], env);

  expect(text).toContain(
    '::error file=groups/a%2Cb.json,line=16,title=Contenu::clé "<b>|100%25"',
  );
  expect(readFileSync(summary, 'utf8')).toContain(
    'a,b.json:16 | clé "\\<b\\>\\|100%" inconnue |',
  );
});
