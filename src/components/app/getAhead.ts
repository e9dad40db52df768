import { useEffect } from 'react';
import type { PathNode } from '../../engine/catalog/outline.ts';
import { idle } from '../../platform/idle.ts';
import { loadStorage } from '../../platform/progress/Keeper.ts';
import { installForOffline, isInstalled } from '../../platform/updates.ts';
import { fetchScreensAhead } from './lazyScreen.tsx';

let announceContent: () => void;
const contentIsReady = new Promise<void>((resolve) => (announceContent = resolve));
let likelyLesson = Promise.resolve();

async function install(): Promise<void> {
  if (import.meta.env.PROD) await installForOffline();
}

async function fetchAhead(): Promise<void> {
  // A course opens without the rest of the content, and the path starts with one.
  const [{ prepareContent }] = await Promise.all([
    import('./prepareContent.ts'),
    fetchScreensAhead('course'),
  ]);
  await prepareContent();
  announceContent();
  await fetchScreensAhead('lesson');
  await likelyLesson;
  await fetchScreensAhead('later');
  await loadStorage();
}

/** Spends the browser's idle time on what the learner will want next. */
export async function getAhead(): Promise<void> {
  await idle();
  // A first install would download again, and slow down, what the page is fetching.
  const isFirstVisit = !isInstalled();
  if (!isFirstVisit) void install();

  // A screen that is then missing says so itself.
  await fetchAhead().catch(console.error);
  if (isFirstVisit) void install();
}

async function getCourseReady(id: string): Promise<void> {
  await idle();
  const { loadCourse } = await import('../../data/courses.ts');
  await loadCourse(id);
}

async function getLessonReady(id: string, signal: AbortSignal): Promise<void> {
  await contentIsReady;
  await idle();
  const { prepareLesson } = await import('./prepareLesson.ts');
  await prepareLesson(id, signal);
}

/** Prepares the node that the learner is likely to open. */
export function useLikelyNode(node: PathNode | undefined): void {
  const { id, kind } = node ?? {};

  useEffect(() => {
    if (id === undefined) return undefined;
    const interest = new AbortController();
    if (kind === 'course') getCourseReady(id).catch(console.error);
    else likelyLesson = getLessonReady(id, interest.signal).catch(console.error);
    return () => interest.abort();
  }, [id, kind]);
}
