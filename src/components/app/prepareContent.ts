import { loaders } from 'virtual:content-chunks';
import { idle, inSlices } from '../../platform/idle.ts';

/** Enough to keep a slow line busy, and few enough to leave the page its processor. */
const DOWNLOADS_AT_A_TIME = 2;

/** Apart: imported together, the chunks would be linked in a task as long as the course. */
async function downloadChunks(): Promise<void> {
  const waiting = [...loaders];
  const download = async (): Promise<void> => {
    for (let load = waiting.shift(); load; load = waiting.shift()) {
      await load();
      await idle();
    }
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
