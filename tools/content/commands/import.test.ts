import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { readFolder } from '../read/folder.ts';
import { contentFolder, FRUIT, run } from '../testing/fixture.ts';

const LIST = 'français;basque\npomme;sagar\npêche;mertxika\nœuf;arrautza\n';
const IMPORTED = 'groups/imported/new.json';

async function importList(list: string | Buffer, ...options: string[]) {
  const dir = contentFolder({ 'list.csv': list });
  const result = await run(dir, [
    'import',
    join(dir, 'list.csv'),
    '--group',
    'new',
    ...options,
  ]);
  return { ...result, dir };
}

const itemsIn = (dir: string, file = IMPORTED) =>
  JSON.parse(readFileSync(join(dir, file), 'utf8')).items;

describe('reading', () => {
  it.each<[string, string | Buffer]>([
    ['semicolons', LIST],
    ['commas', LIST.replaceAll(';', ',')],
    ['a byte-order mark and CRLF', `\ufeff${LIST.replaceAll('\n', '\r\n')}`],
    ['decomposed accents', LIST.normalize('NFD')],
    ['Windows-1252', iconv.encode(LIST, 'windows-1252')],
    ['tabs in UTF-16', Buffer.from(`\ufeff${LIST.replaceAll(';', '\t')}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${LIST}`, 'utf16le').swap16()],
    [
      'a title and empty rows',
      `Français, basque\n;\n\n${LIST.replace('sagar\n', 'sagar\n;\n')}`,
    ],
    ['columns swapped', LIST.replace(/(.*);(.*)/g, '$2;$1').replace('basque', 'Euskara')],
    ['stray spaces and quotes', LIST.replace(/(.*);(.*)/g, ' $1\u00a0; "$2" ')],
    ['numbered rows', `;fr;eu\n1;pomme;sagar\n2;pêche;mertxika\n3;œuf;arrautza`],
    ['a repeated header and row', `${LIST}français;basque\npomme;sagar\n`],
  ])('takes %s', async (_, list) => {
    expect(itemsIn((await importList(list)).dir)).toEqual(FRUIT);
  });

  it('takes optional columns, and names those it leaves', async () => {
    const { dir, text } = await importList(
      'fr,eu,Indice,valeur,classe\n"mille, pile",mila,rond,1 000,CM2',
    );
    expect(itemsIn(dir)).toEqual([
      { fr: 'mille, pile', eu: 'mila', hint: 'rond', value: 1000 },
    ]);
    expect(text).toContain('la colonne « classe » n’est pas importée');
  });

  it.each([
    ['12.0', 12],
    ['12,0', 12],
    ['12,00', 12],
    ['0.0', 0],
    ['-3.0', -3],
    ['1\u202f000,00', 1000],
  ])('reads the value %s as %i', async (cell, value) => {
    const { dir } = await importList(`fr;eu;valeur\nnombre;zenbaki;${cell}\n`);
    expect(itemsIn(dir)).toEqual([{ fr: 'nombre', eu: 'zenbaki', value }]);
  });

  it.each<[string | Buffer, string]>([
    ['pomme;sagar\n', ':1: erreur : aucune ligne d’en-tête'],
    [
      'fr;eu;euskara\na;b;c',
      ':1: erreur : les colonnes « eu » et « euskara » ont le même rôle',
    ],
    ['fr;eu\n"a\nb";c\n\npomme;\n', ':5: erreur : il manque le basque'],
    ['fr;eu\npomme;#REF!\n', ':2: erreur : il manque le basque'],
    ['fr,eu\noui, merci,bai\n', ':2: erreur : « bai » est dans une colonne sans titre'],
    ['fr;eu\n"pomme;sagar\nun;bat\n', ':2: erreur : un guillemet'],
    ['fr;eu;valeur\nmille;mila;1.000\n', ':2: erreur : la valeur « 1.000 »'],
    [
      'fr;eu;valeur\nmille;mila;1,000\n',
      ':2: erreur : la valeur « 1,000 » peut se lire 1000 ou 1 →',
    ],
    [
      'fr;eu;valeur\ndemi;erdi;0,50\n',
      ':2: erreur : la valeur « 0,50 » n’est pas écrite comme un nombre entier',
    ],
    ['fr;eu\nfr;eu\n', ':1: erreur : il n’y a aucun mot'],
    ['', ':1: erreur : ce fichier est vide'],
    [Buffer.from('PK\x03\x04'), ':1: erreur : ce fichier est un classeur'],
    [iconv.encode('fr;eu\nété;uda', 'macintosh'), ':2: erreur : l’encodage'],
    ['fr;eu\nÃ©tÃ©;uda', ':2: erreur : des accents sont abîmés'],
  ])('refuses %j, and writes nothing', async (list, expected) => {
    const { code, text, dir } = await importList(list);
    expect(text).toContain(`list.csv${expected}`);
    expect(code).toBe(1);
    expect(existsSync(join(dir, IMPORTED))).toBe(false);
  });
});

describe('writing', () => {
  const listOf = (length: number) =>
    [
      'fr;eu',
      ...Array.from({ length }, (_, n) =>
        n === 1 ? 'Il est ici.;Hemen dago.' : `mot${n};hitz${n}`,
      ),
    ].join('\n');
  const unitsIn = (dir: string) => readFolder(dir).files.tree.chapters[0]?.units;

  it('replaces a group only with --force, where it is', async () => {
    const refused = await importList(listOf(1), '--group', 'fruit', '--unit', 'ch1-u1');
    expect(refused.text).toContain('existe déjà, dans groups/fruit.json');
    expect(itemsIn(refused.dir, 'groups/fruit.json')).toEqual(FRUIT);

    const { dir } = await importList(
      listOf(1),
      '--group',
      'fruit',
      '--unit',
      'ch1-u1',
      '--force',
    );
    expect(itemsIn(dir, 'groups/fruit.json')).toEqual([{ fr: 'mot0', eu: 'hitz0' }]);
    expect(unitsIn(dir)?.[0]?.lessons).toEqual(['u-c1', 'u-l1']);
  });

  it('refuses an id that is a path', async () => {
    expect((await importList(LIST, '--group', '../x')).text).toContain(
      'ne peut pas servir',
    );
  });

  it.each([1, 2, 7, 40])(
    'makes lessons that pass the strict check from %i rows',
    async (length) => {
      const { dir } = await importList(listOf(length), '--unit', 'ch1-u1');
      expect((await run(dir, ['check', '--no-spelling'])).text).toContain(
        'aucun problème',
      );
      expect(JSON.parse((await run(dir, ['export', '--json'])).stdout)).toHaveLength(
        3 + length,
      );
    },
  );

  it('creates the unit, then numbers further lessons after its own', async () => {
    const { dir } = await importList(LIST, '--unit', 'ch1-u2', '--title', 'Le marché');
    await run(dir, [
      'import',
      join(dir, 'list.csv'),
      '--group',
      'again',
      '--unit',
      'ch1-u2',
    ]);
    expect(unitsIn(dir)?.[1]).toMatchObject({
      title: 'Le marché',
      lessons: ['ch1-u2-l1', 'ch1-u2-l2', 'ch1-u2-l3', 'ch1-u2-l4'],
    });
  });
});
