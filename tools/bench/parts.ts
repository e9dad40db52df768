import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { firstKilobytes, sizeRows, updateKilobytes } from './bytes.ts';
import { correctOneWord, writeCopy, writeTenfold } from './contents.ts';
import { median, ratioRow, type Row } from './table.ts';
import * as visits from './visits.ts';
import type { Built, Workshop } from './Workshop.ts';

export interface Bench {
  workshop: Workshop;
  browser: Browser;
  site: Built;
  baseline: Built;
  runs: number;
}

const HIGHEST_SHIFT = 0.02;
/** Two frames at 60 Hz. */
const LONGEST_FRAME_GAP_MS = 34;

/** Each run takes all its measures in turn, so that a busy spell weighs on them alike. */
async function sample<K extends string>(
  runs: number,
  measure: (run: number) => Promise<Record<K, number>>,
): Promise<{ middle: (key: K) => number; worst: (key: K) => number }> {
  const samples: Record<K, number>[] = [];
  for (let run = 0; run < runs; run++) samples.push(await measure(run));
  const valuesOf = (key: K): number[] => samples.map((values) => values[key]);
  return {
    middle: (key) => median(valuesOf(key)),
    worst: (key) => Math.max(...valuesOf(key)),
  };
}

async function first({ browser, site, baseline, runs }: Bench): Promise<Row[]> {
  const { middle } = await sample(runs, async () => ({
    bare: await visits.timePaint(browser, baseline.url, 'h1'),
    paint: await visits.timePaint(browser, site.url, '.node'),
    ...(await visits.watchFirstVisit(browser, site.url)),
    ...(await visits.hurry(browser, site.url, 'course')),
    lesson: (await visits.hurry(browser, site.url, 'lesson')).opened,
  }));
  const bare = middle('bare');
  return [
    ratioRow('First visit: the path is painted', middle('paint'), bare, 0.6),
    ratioRow('First visit: a tapped node shows its card', middle('card'), bare, 1.3),
    ratioRow('First visit: the app takes over', middle('live'), bare),
    ratioRow('First visit: a course, opened without a pause', middle('opened'), bare),
    ratioRow('First visit: a lesson, opened without a pause', middle('lesson'), bare),
    {
      label: 'First visit: layout shift',
      value: middle('shift'),
      unit: '',
      atMost: HIGHEST_SHIFT,
    },
  ];
}

async function back({ browser, site, baseline, runs }: Bench): Promise<Row[]> {
  const { middle, worst } = await sample(runs, async () => ({
    bare: await visits.timePaint(browser, baseline.url, 'h1'),
    ...(await visits.comeBack(browser, site.url)),
  }));
  return [
    ratioRow('Return visit: own path is usable', middle('usable'), middle('bare'), 0.7),
    {
      label: 'Return visit: another state shown, at worst',
      value: worst('wrongFrames'),
      unit: 'frames',
      atMost: 0,
    },
    {
      label: 'Return visit: layout shift',
      value: middle('shift'),
      unit: '',
      atMost: HIGHEST_SHIFT,
    },
  ];
}

async function lesson({ browser, site, runs }: Bench): Promise<Row[]> {
  const { middle } = await sample(runs, (run) =>
    visits.playLesson(browser, site.url, run),
  );
  return [
    {
      label: 'From « Commencer » to the first exercise',
      value: middle('start'),
      unit: 'ms',
      atMost: 200,
    },
    {
      label: 'From a tap to feedback',
      value: middle('feedback'),
      unit: 'ms',
      atMost: 100,
    },
    {
      label: 'From a tap to feedback, slowest of a lesson',
      value: middle('slowest'),
      unit: 'ms',
    },
  ];
}

async function bytes({ workshop, site }: Bench): Promise<Row[]> {
  // One folder for both builds, since its path shapes the files.
  const content = writeCopy(join(workshop.dir, 'copy'));
  const before = await workshop.site(content);
  // A correction is also a new commit: hiding git changes the version that the site shows.
  const after = await workshop.site(correctOneWord(content), { GIT_DIR: workshop.dir });
  const value = updateKilobytes(before.dir, after.dir);
  return [
    ...sizeRows(site.dir),
    {
      label: 'Downloaded again after correcting one word',
      value,
      unit: 'kB',
      atMost: 150,
    },
  ];
}

async function tenfold({ workshop, browser, site, runs }: Bench): Promise<Row[]> {
  const large = await workshop.site(writeTenfold(join(workshop.dir, 'tenfold')));
  const { middle } = await sample(runs, async () => ({
    usual: await visits.timePaint(browser, site.url, '.node'),
    large: await visits.timePaint(browser, large.url, '.node'),
    ...(await visits.scrollPath(browser, large.url)),
  }));
  const growth = firstKilobytes(large.dir) / firstKilobytes(site.dir);
  return [
    ratioRow('Ten times the content: first paint', middle('large'), middle('usual'), 1.2),
    {
      label: 'Ten times the content: first bytes',
      value: growth,
      unit: '×',
      atMost: 1.5,
    },
    ratioRow('Ten times the content: build time, once', large.buildMs, site.buildMs, 12),
    {
      label: 'Its scroll: gap between frames on screen, p95',
      value: middle('screenGap'),
      unit: 'ms',
      atMost: LONGEST_FRAME_GAP_MS,
    },
    {
      label: 'Its scroll: a node missing on screen',
      value: middle('framesWithHole'),
      unit: 'frames',
      atMost: 0,
    },
    {
      label: 'Its scroll: gap between turns of the script, p95',
      value: middle('scriptGap'),
      unit: 'ms',
    },
  ];
}

export const PARTS = new Map(Object.entries({ first, back, lesson, bytes, tenfold }));
