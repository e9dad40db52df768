import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { clipKey } from '../../src/engine/speech/index.ts';
import { readFolder } from '../content/read/folder.ts';
import {
  check,
  contentFolder,
  FRUIT,
  run,
  scratchFolder,
  write,
} from '../content/testing/fixture.ts';
import { ClipStore } from './ClipStore.ts';
import { libraryOf } from './library.ts';
import { fakeVoice } from './testing/fakeVoice.ts';
import { make, WITH_DIALOGUE } from './testing/studio.ts';

const count = async (dir: string) =>
  JSON.parse((await run(dir, ['audio', '--check', '--json'])).stdout);

describe('npm run audio', () => {
  it('counts texts and clips without making any', async () => {
    const dir = contentFolder();
    expect(await count(dir)).toEqual({
      texts: 4,
      clips: 0,
      voice: 'eu_ES-maider-medium',
    });
    expect(existsSync(join(dir, 'audio'))).toBe(false);

    await make(dir, { first: fakeVoice() }, 2);
    write(dir, { 'audio/recordings/arrautza.m4a': 'a voice' });
    expect(await count(dir)).toEqual({ texts: 4, clips: 3, voice: 'fake' });
  });

  it('verifies the clips on disk, and names a damaged one', async () => {
    const dir = contentFolder();
    await make(dir);
    expect(await run(dir, ['audio', '--verify'])).toMatchObject({ code: 0 });

    const store = new ClipStore(dir);
    store.write(
      store.names().find((name) => name.startsWith(clipKey('sagar')))!,
      'noise',
    );
    const { code, text } = await run(dir, ['audio', '--verify']);
    expect(code).toBe(1);
    expect(text).toContain('4 MP3 contrôlés, 1 à refaire');
    expect(text).toContain('« sagar » : le fichier ne se décode pas, audio/synthetic/');
  });

  it('refuses two texts whose keys collide', async () => {
    const items = [...FRUIT, { fr: 'un', eu: 'bamoem' }, { fr: 'deux', eu: 'baegunf' }];
    const dir = contentFolder({ 'groups/fruit.json': { items } });

    const { code, text } = await run(dir, ['audio', '--check']);
    expect(code).toBe(1);
    expect(text).toContain('« bamoem » et « baegunf » auraient le même fichier son');
  });

  it('says what is wrong with a voice', async () => {
    const said = async (voice: string) =>
      (await run(contentFolder(), ['audio', '--check', '--voice', voice])).text;

    expect(await said('maider')).toContain('voix « maider » inconnue');
    expect(await said(scratchFolder())).toContain(
      'n’est pas le dossier d’une voix Piper',
    );
  });

  it('has its own name in its help', async () => {
    expect((await run('.', ['audio', '--help'])).text).toContain(
      'npm run audio -- [options]',
    );
  });
});

describe('a recording', () => {
  const question = {
    'groups/fruit.json': { items: [...FRUIT, { fr: 'Qui ?', eu: 'Nor da?' }] },
  };

  it.each([
    ['Bai.mp3', 'Bai.'],
    ['Bai (question).mp3', 'Bai?'],
    ['Nor da.wav', 'Nor da?'],
    ['unité 1/SAGAR.MP3'.normalize('NFD'), 'sagar'],
  ])('named %s reads « %s »', (name, text) => {
    const dir = contentFolder({
      ...WITH_DIALOGUE,
      ...question,
      [`audio/recordings/${name}`]: 'a voice',
    });
    const sources = [...libraryOf(readFolder(dir)).values()];

    expect(sources).toMatchObject([{ text, synthetic: false }]);
    expect(existsSync(sources[0]!.path)).toBe(true);
  });

  it('is no stray file, and neither is a clip', async () => {
    const dir = contentFolder({ 'audio/recordings/sagar.mp3': 'a voice' });
    await make(dir);
    expect((await run(dir, ['check', '--no-spelling'])).text).toContain('aucun problème');
  });

  it('is not blamed for a group that cannot be read', async () => {
    const { text } = await check({
      'audio/recordings/sagar.mp3': 'a voice',
      'groups/fruit.json': '{ "items": [',
    });
    expect(text).toContain('1 erreur, 0 avertissement');
  });

  it.each([
    [
      'audio/recordings/mertxica.mp3',
      'aucun texte visible → vouliez-vous dire « mertxika » ?',
    ],
    ['audio/recordings/mertxika.ogg', 'ce format de son n’est pas lu'],
    ['audio/recordings/sagar.wav', 'déjà enregistré dans audio/recordings/sagar.mp3'],
    ['audio/mertxika.mp3', 'rangez-le dans audio/recordings/'],
  ])('at %s gets a warning', async (file, warning) => {
    const { text } = await check({ 'audio/recordings/sagar.mp3': 'a', [file]: 'b' });
    expect(text).toContain(warning);
    expect(text).toContain('0 erreur, 1 avertissement');
  });
});
