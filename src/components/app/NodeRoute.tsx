import { useEffect, type ReactElement } from 'react';
import { stopsOf, type PathNode } from '../../engine/catalog/outline.ts';
import { useKnownPath } from '../path/knownPath.ts';
import { returnTo } from '../path/places.ts';
import { lazyScreen } from './lazyScreen.tsx';
import { LockedPage, NotFoundPage } from './messagePages.tsx';

const PLAYERS = {
  lesson: lazyScreen(
    async () => (await import('./LessonRoute.tsx')).LessonRoute,
    'lesson',
  ),
  course: lazyScreen(
    async () => (await import('./CourseRoute.tsx')).CourseRoute,
    'course',
  ),
};

/** Opens a lesson or a course, provided that the path shows it and it is not locked. */
export function NodeRoute({ kind, id }: Pick<PathNode, 'kind' | 'id'>): ReactElement {
  const { outline } = useKnownPath();
  const stop = stopsOf(outline).get(id);
  if (stop?.node.kind !== kind) return <NotFoundPage />;
  if (stop.chapter.locked) return <LockedPage chapter={stop.chapter} />;
  return <OpenNode node={stop.node} />;
}

function OpenNode({ node }: { node: PathNode }): ReactElement {
  useEffect(() => returnTo({ kind: 'node', id: node.id }), [node]);

  const Player = PLAYERS[node.kind];
  return <Player id={node.id} />;
}
