import { loaders } from 'virtual:content-chunks';
import { idle, inSlices } from '../../platform/idle.ts';

/** Enough to keep a slow line busy. Each request costs the page a few milliseconds. */
const DOWNLOADS_AT_A_TIME = 4;

/** One by one: imported together, the chunks would be linked in a task as long as the course. */
async function downloadChunks(): Promise<void> {
  const waiting = [...loaders];
  const download = async (): Promise<void> => {
    for (let load = waiting.shift(); load; load = waiting.shift()) await load();
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_A_TIME }, download));
}

/** Builds the catalog without holding the page for long. */
export async function prepareContent(): Promise<void> {
  await downloadChunks();
  const { building } = await import('../../data/building.ts');
  await idle();
  await inSlices(building.advance());
}
