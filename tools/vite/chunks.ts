import type { Rolldown } from 'vite';
import { contentFileOf } from './contentIds.ts';

const REACT = /node_modules[\\/](react|react-dom|scheduler)[\\/]/;
const PLAYERS = /src[\\/].*(LessonScreen|CoursePlayer|KeepOffer)\.tsx$/;

/** A first-level content folder, in practice a chapter. Files outside any share a chunk. */
export function chunkOfFile(contentFile = ''): string | null {
  const [, folder, ...rest] = contentFile.split('/');
  if (!folder) return null;
  return rest.length > 0 ? `content-${folder.replace(/\W+/g, '-')}` : 'content';
}

/**
 * React, each chapter and the list of clips stand apart, so that a corrected word has
 * learners download little again. The players come in one piece, not in twenty.
 */
export const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: 'react', test: REACT, priority: 2 },
  { name: (id) => chunkOfFile(contentFileOf(id)), debugName: 'content', priority: 2 },
  { name: 'clips', test: /virtual:clips$/, priority: 2 },
  { name: 'app', tags: ['$initial'], priority: 1 },
  { name: 'players', test: PLAYERS },
];
