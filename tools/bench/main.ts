import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { chromiumLaunchOptions } from '../chromium/launch.ts';
import { PARTS } from './parts.ts';
import { CPU_SLOWDOWN } from './phone.ts';
import { printRows } from './table.ts';
import { Workshop } from './Workshop.ts';

const NAMES = [...PARTS.keys()].join(',');

function refuse(cause: string): never {
  console.error(`${cause}\nUsage: npm run bench -- [--only ${NAMES}] [--runs 9]`);
  process.exit(2);
}

function readOptions(): { only: string; runs: string } {
  try {
    return parseArgs({
      options: {
        only: { type: 'string', default: NAMES },
        runs: { type: 'string', default: '9' },
      },
    }).values;
  } catch (error) {
    return refuse(String(error));
  }
}

const options = readOptions();
const runs = Number(options.runs);
if (!Number.isInteger(runs) || runs < 1)
  refuse(`"${options.runs}" is not a number of runs.`);
const parts = options.only
  .split(',')
  .map((name) => PARTS.get(name) ?? refuse(`The benchmark has no part "${name}".`));

await Workshop.open(async (workshop) => {
  const [site, baseline] = [await workshop.site(), await workshop.baseline()];
  const browser = await chromium.launch(chromiumLaunchOptions());
  console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0]?.model}`);
  console.log(
    `390 px, CPU slowed ${CPU_SLOWDOWN} times, 1.6 Mb/s, 150 ms; medians of ${runs}\n`,
  );
  try {
    for (const part of parts)
      printRows(await part({ workshop, browser, site, baseline, runs }));
  } finally {
    await browser.close();
  }
});
