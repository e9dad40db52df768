import { dirname, resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { TREE_FILE } from '../../src/engine/catalog/references.ts';
import { uniqueBy } from '../../src/engine/collections.ts';
import { DEFAULT_CONTENT_DIR } from '../content/paths.ts';
import { readFolder, type Folder } from '../content/read/folder.ts';
import { fileIn, isInside } from '../content/read/layout.ts';
import { chunkOfFile } from './chunks.ts';
import { guardBuild, guardDevServer } from './contentGuards.ts';
import { contentFileOf, moduleIdOf } from './contentIds.ts';
import { numberGroups } from './contentNumbers.ts';
import { openingElement, openingModule } from './opening.ts';

const OPENING = 'virtual:opening';
const OPENING_ID = `\0${OPENING}`;
const OUTLINE = 'virtual:outline';
const OUTLINE_ID = '\0virtual/outline';
const CHUNKS = 'virtual:content-chunks';
const CHUNKS_ID = `\0${CHUNKS}`;
const QUERY = '?content';

export interface ContentOptions {
  /** The content folder: by default POTTOKA_CONTENT, or else src/data. */
  dir?: string;
}

/** Hands the site its content already cleaned, validated and parsed, or says why not. */
export function content(options: ContentOptions = {}): Plugin[] {
  const dir = resolve(
    options.dir ?? (process.env.POTTOKA_CONTENT || DEFAULT_CONTENT_DIR),
  );
  let cached: Folder | undefined;
  const folder = (): Folder => (cached ??= readFolder(dir));

  const modules: Plugin = {
    name: 'pottoka:content',
    enforce: 'pre',
    config: () => ({ resolve: { alias: { '#content': normalizePath(dir) } } }),

    resolveId(source, importer = '') {
      if (source === OPENING) return OPENING_ID;
      if (source === OUTLINE) return OUTLINE_ID;
      if (source === CHUNKS) return CHUNKS_ID;
      if (contentFileOf(source) !== undefined) return source;
      if (!source.endsWith(QUERY)) return undefined;

      const path = resolve(dirname(importer), source.slice(0, -QUERY.length));
      return moduleIdOf(fileIn(dir, path));
    },

    load(id) {
      if (id === OPENING_ID) {
        const isInPage = this.environment.mode === 'build';
        return openingModule(folder().catalog.outline, { isInPage });
      }
      if (id === CHUNKS_ID) return chunkLoaders(folder());
      if (id === OUTLINE_ID) {
        const json = JSON.stringify(folder().catalog.outline);
        return `export const outline = JSON.parse(${JSON.stringify(json)});`;
      }
      const file = contentFileOf(id);
      if (file === undefined) return undefined;
      const json = JSON.stringify(shipped(file, folder()));
      return `export default ${JSON.stringify([file, json])};`;
    },

    transformIndexHtml: (_, { server }) =>
      server ? [] : [openingElement(folder().catalog.outline)],

    configureServer({ watcher }) {
      watcher.on('all', (_, path) => {
        if (isInside(dir, path)) cached = undefined;
      });
    },
  };
  return [modules, numberGroups(dir), guardBuild(folder), guardDevServer(dir, folder)];
}

/** Importing any one file of a chunk brings in that chunk. */
function chunkLoaders({ sources }: Folder): string {
  const files = uniqueBy([...sources.keys()].filter(chunkOfFile), chunkOfFile);
  const loaders = files.map(
    (file) => `() => import(${JSON.stringify(moduleIdOf(file))})`,
  );
  return `export const loaders = [${loaders.join(', ')}];`;
}

function shipped(file: string, { files, sources, isDraft }: Folder): unknown {
  if (file === TREE_FILE) return files.tree;
  return isDraft({ file, at: [] }) ? null : (sources.get(file)?.content ?? null);
}
