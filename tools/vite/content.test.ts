import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build, createServer, type HotPayload } from 'vite';
import { expect, it, onTestFinished, vi } from 'vitest';
import { PROJECT_DIR } from '../content/paths.ts';
import {
  chapter,
  contentFolder,
  FRUIT,
  lesson,
  QUIZ,
  scratchFolder,
  write,
} from '../content/testing/fixture.ts';
import { content } from './content.ts';

async function buildWith(dir: string) {
  const root = scratchFolder();
  write(root, {
    'entry.js': `
      export * from ${JSON.stringify(join(PROJECT_DIR, 'src/data/index.ts'))};
      export { loadCourse } from ${JSON.stringify(join(PROJECT_DIR, 'src/data/courses.ts'))};
      export { toBasque } from ${JSON.stringify(join(PROJECT_DIR, 'src/engine/basque/numbers.ts'))};
      export { outline } from 'virtual:outline';`,
  });
  await build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [content({ dir })],
    build: { lib: { entry: 'entry.js', formats: ['es'], fileName: () => 'site.mjs' } },
  });
  return join(root, 'dist/site.mjs');
}

it('ships clean content from any folder, without drafts or parsers', async () => {
  const path = await buildWith(
    contentFolder({
      'tree.json': {
        chapters: [
          chapter('ch1', ['u-c1', 'u-l1']),
          chapter('ch2', ['d-l1', 'd-l2'], { isDisplay: false }),
        ],
      },
      'groups/fruit.json': null,
      'groups/Ça va ? #1/fruit.json': `\ufeff${JSON.stringify({ items: FRUIT }).normalize('NFD')}`,
      'groups/numbers-0-10.json':
        '\ufeff{ "items": [{ "fr": "cinq", "eu": " bortz ", "value": 5 }] }',
      'groups/draft.json': { items: [{ fr: 'secret', eu: 'sekretu' }] },
      'lessons/d-l1.json': lesson(),
      'lessons/d-l2.json': lesson({ ...QUIZ, groups: ['draft'] }),
    }),
  );
  const site = await import(path);

  expect(site.groupsById.fruit.items).toMatchObject(FRUIT);
  expect(Object.keys(site.lessonsById)).toEqual(['u-l1']);
  expect(site.coursesById['u-c1'].pages).toHaveLength(2);
  expect(site.outline).toEqual(site.catalog.outline);
  expect(site.toBasque(25)).toBe('hogeita bortz');
  expect(readFileSync(path, 'utf8')).not.toMatch(/sekretu|ZodError|blockquote/);
});

it('gives a course alone as the catalog has it, from any folder', async () => {
  const dir = contentFolder();
  mkdirSync(join(dir, 'courses/Ça va ? #1'));
  renameSync(join(dir, 'courses/u-c1.md'), join(dir, 'courses/Ça va ? #1/u-c1.md'));
  const site = await import(await buildWith(dir));

  expect(await site.loadCourse('u-c1')).toEqual(site.coursesById['u-c1']);
  await expect(site.loadCourse('u-c2')).rejects.toThrow('no course "u-c2"');
});

it('stops the build on an error', async () => {
  const dir = contentFolder({ 'lessons/u-l1.json': lesson({ ...QUIZ, from: 9 }) });
  await expect(buildWith(dir)).rejects.toThrow(/u-l1\.json:5: erreur.*tranche est vide/);
});

it('shows and clears the overlay as files are saved, removed and added', async () => {
  const dir = contentFolder();
  const server = await createServer({
    root: scratchFolder(),
    configFile: false,
    logLevel: 'silent',
    plugins: [content({ dir })],
    server: { middlewareMode: true, ws: false, watch: null },
  });
  onTestFinished(() => server.close());

  // The watcher's events are played by hand: their timing belongs to the system.
  const send = vi.spyOn(server.ws, 'send');
  const after = (event: string, file: string) =>
    new Promise<HotPayload | string>((resolve) => {
      send.mockImplementation(resolve);
      server.watcher.emit('all', event, join(dir, file));
    });
  const overlay = (text: string) => ({
    type: 'error',
    err: { message: expect.stringContaining(text) },
  });
  const outline = async () => (await server.transformRequest('virtual:outline'))?.code;
  expect(await outline()).toContain('Fruits');

  write(dir, { 'groups/fruit.json': '{\n"items": [],\n}' });
  expect(await after('change', 'groups/fruit.json')).toMatchObject(
    overlay('fruit.json:2'),
  );

  rmSync(join(dir, 'groups/fruit.json'));
  expect(await after('unlink', 'groups/fruit.json')).toMatchObject(
    overlay('introuvable'),
  );

  write(dir, {
    'groups/a/fruit.json': { items: FRUIT },
    'lessons/u-l1.json': { ...lesson(QUIZ), title: 'Verger' },
  });
  expect(await after('add', 'groups/a/fruit.json')).toEqual({ type: 'full-reload' });
  expect(await outline()).toContain('Verger');
});

it('exits 1 from the command line, with no stack trace, on a broken number group', async () => {
  const dir = contentFolder({ 'groups/numbers-0-10.json': '{\n"items": [] "a"\n}' });
  const argv = [
    '--import',
    'tsx',
    'tools/content/main.ts',
    'check',
    '--no-spelling',
    '--dir',
    dir,
  ];
  // Without CI's variables, so that this fault is not annotated on the real run.
  const env = { ...process.env, GITHUB_ACTIONS: '', GITHUB_STEP_SUMMARY: '' };

  await expect(
    promisify(execFile)(process.execPath, argv, { cwd: PROJECT_DIR, env }),
  ).rejects.toMatchObject({
    code: 1,
    stdout: expect.stringContaining('numbers-0-10.json:2: erreur'),
    stderr: expect.not.stringContaining('    at '),
  });
});
