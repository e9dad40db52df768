import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import { z } from 'zod';
import { chromiumLaunchOptions } from '../chromium/launch.ts';
import { PROJECT_DIR } from '../content/paths.ts';
import { median } from './table.ts';
import { Workshop } from './Workshop.ts';

/** Fetched by npx: as a dependency, it would slow every `npm ci`. */
const LIGHTHOUSE = 'lighthouse@12.8.2';
const RUNS = 5;
const REPORTS = join(PROJECT_DIR, '.cache/lighthouse');
const TARGETS = { performance: 98, accessibility: 100, 'best-practices': 100, seo: 100 };

const reportSchema = z.object({
  categories: z.record(z.string(), z.object({ score: z.number() })),
});

async function audit(url: string, path: string): Promise<z.infer<typeof reportSchema>> {
  const { executablePath, chromiumSandbox, args = [] } = chromiumLaunchOptions();
  const flags = ['--headless', ...args, ...(chromiumSandbox ? [] : ['--no-sandbox'])];
  await promisify(execFile)(
    'npx',
    [
      '--yes',
      LIGHTHOUSE,
      url,
      '--quiet',
      '--no-enable-error-reporting',
      '--output=json,html',
      `--output-path=${path}`,
      `--chrome-flags=${flags.join(' ')}`,
    ],
    { env: { ...process.env, CHROME_PATH: executablePath ?? chromium.executablePath() } },
  );
  return reportSchema.parse(JSON.parse(readFileSync(`${path}.report.json`, 'utf8')));
}

await Workshop.open(async (workshop) => {
  const { url } = await workshop.site();
  mkdirSync(REPORTS, { recursive: true });
  const reports = [];
  for (let run = 1; run <= RUNS; run++)
    reports.push(await audit(url, join(REPORTS, `${run}`)));

  console.log(`${LIGHTHOUSE}, mobile, medians of ${RUNS}; reports in ${REPORTS}`);
  for (const [name, target] of Object.entries(TARGETS)) {
    const scores = reports.map(({ categories }) =>
      Math.round(100 * (categories[name]?.score ?? 0)),
    );
    const isMet = median(scores) >= target;
    const verdict = `${isMet ? 'ok' : 'MISSED'} (≥ ${target})`;
    console.log(
      name.padEnd(16),
      `${median(scores)}`.padEnd(4),
      verdict.padEnd(16),
      scores.join(', '),
    );
    if (!isMet) process.exitCode = 1;
  }
});
