import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  minify,
  runnerImport,
  transformWithOxc,
  type Plugin,
  type ResolvedConfig,
  type Rolldown,
} from 'vite';
import { PROJECT_DIR } from '../content/paths.ts';
import { withPolicy } from './policy.ts';
import type * as staticPath from './staticPath.tsx';

const PAGE = 'index.html';
const ROOT = '<div id="root"></div>';
const NO_STYLES = '\0no-styles';
const OWN_PATH_CHUNKS = ['database', 'outline'];
const STYLESHEET = /<link rel="stylesheet"[^>]* href="\.\/([^"]+)">/g;

/** Only markup is rendered: the styles come from the bundle. */
const noStyles: Plugin = {
  name: 'pottoka:no-styles',
  enforce: 'pre',
  resolveId: (source) => (source.endsWith('.css') ? NO_STYLES : undefined),
  load: (id) => (id === NO_STYLES ? '' : undefined),
};

async function renderBody({ define, plugins }: ResolvedConfig): Promise<string> {
  const { module } = await runnerImport<typeof staticPath>(
    join(PROJECT_DIR, 'tools/vite/staticPath.tsx'),
    {
      root: PROJECT_DIR,
      define,
      plugins: [noStyles, plugins.find(({ name }) => name === 'pottoka:content')],
    },
  );
  const { path, cards } = module.renderStaticPath();
  return `<div id="root">${path}</div>${cards}`;
}

/** The chunks that a returning learner's path waits for, besides the first download. */
function ownPathFiles(bundle: Rolldown.OutputBundle): string[] {
  const chunks = Object.values(bundle).filter((output) => output.type === 'chunk');
  const filesOf = ({ fileName, imports }: Rolldown.OutputChunk): string[] => [
    fileName,
    ...imports,
  ];
  const first = chunks.filter(({ isEntry }) => isEntry).flatMap(filesOf);
  return chunks
    .filter(({ name }) => OWN_PATH_CHUNKS.includes(name))
    .flatMap(filesOf)
    .filter((file) => !first.includes(file));
}

async function earlyScript(bundle: Rolldown.OutputBundle): Promise<string> {
  const path = join(PROJECT_DIR, 'src/components/app/beforeApp.ts');
  const { code } = await transformWithOxc(await readFile(path, 'utf8'), path, {
    define: { __OWN_PATH_FILES__: JSON.stringify(ownPathFiles(bundle)) },
  });
  const minified = await minify('beforeApp.js', code);
  return `<script>${minified.code}</script>`;
}

/** Takes a stylesheet out of the bundle, so that no chunk asks for it again. */
function takeStyles(file: string, bundle: Rolldown.OutputBundle): string {
  const sheet = bundle[file];
  if (sheet?.type !== 'asset') throw new Error(`The build has no stylesheet "${file}".`);

  for (const output of Object.values(bundle)) {
    if (output.type === 'chunk') output.viteMetadata?.importedCss.delete(file);
  }
  const css = Buffer.from(sheet.source).toString();
  delete bundle[file];
  return `<style>${css.replaceAll('url(./', 'url(./assets/')}</style>`;
}

/** Makes the built page paint the path by itself, then seals it with its security policy. */
export function firstScreen(): Plugin {
  let config: ResolvedConfig;

  return {
    name: 'pottoka:first-screen',
    apply: 'build',
    enforce: 'post',
    configResolved: (resolved) => void (config = resolved),

    async generateBundle(_, bundle) {
      const page = bundle[PAGE];
      if (page?.type !== 'asset') throw new Error(`The build has no ${PAGE}.`);
      const [body, script] = await Promise.all([renderBody(config), earlyScript(bundle)]);

      const html = Buffer.from(page.source)
        .toString()
        .replace(STYLESHEET, (_link, file: string) => takeStyles(file, bundle))
        .replace('</head>', () => `${script}</head>`)
        .replace(ROOT, () => body);
      page.source = withPolicy(html);
    },
  };
}
