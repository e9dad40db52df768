import { useEffect, useState, type ComponentType, type ReactElement } from 'react';
import { idle } from '../../platform/idle.ts';
import { reloadOnce } from '../../platform/reloadOnce.ts';
import { createStore, useStore } from '../../platform/store.ts';
import { LoadingPage, UnreachablePage } from './messagePages.tsx';

type Download<P> = 'pending' | 'failed' | { Screen: ComponentType<P> };

/** When a screen is fetched ahead: getAhead.ts gives the order. */
type Turn = 'course' | 'lesson' | 'later';

const downloads: Record<Turn, (() => Promise<void>)[]> = {
  course: [],
  lesson: [],
  later: [],
};

export async function fetchScreensAhead(turn: Turn): Promise<void> {
  const requests: Promise<void>[] = [];
  for (const download of downloads[turn]) {
    requests.push(download());
    await idle();
  }
  await Promise.all(requests);
}

function downloadHook<P>(
  load: () => Promise<ComponentType<P>>,
  turn: Turn,
): () => Download<P> {
  const store = createStore<Download<P>>('pending');
  let request: Promise<void> | undefined;

  const download = (): Promise<void> =>
    (request ??= load().then(
      (Screen) => store.set({ Screen }),
      (error: unknown) => {
        console.error(error);
        store.set('failed');
      },
    ));
  downloads[turn].push(download);

  return function useDownload(): Download<P> {
    useEffect(() => void download(), []);
    return useStore(store);
  };
}

/**
 * A screen in a chunk of its own. Unlike React's `lazy`, it shows at once when fetched
 * ahead, and outlives a deploy that removed the chunk.
 */
export function lazyScreen<P extends object>(
  load: () => Promise<ComponentType<P>>,
  turn: Turn = 'later',
): ComponentType<P> {
  const useDownload = downloadHook(load, turn);

  return function LazyScreen(props: P): ReactElement {
    const state = useDownload();
    if (state === 'pending') return <LoadingPage />;
    if (state === 'failed') return <MissingScreen />;
    return <state.Screen {...props} />;
  };
}

/** The same for a dialog: the screen under it stays until it arrives. */
export function lazyDialog<P extends object>(
  load: () => Promise<ComponentType<P>>,
): ComponentType<P> {
  const useDownload = downloadHook(load, 'later');

  return function LazyDialog(props: P): ReactElement | null {
    const state = useDownload();
    if (state === 'failed') throw new Error('A dialog could not be downloaded.');
    return state === 'pending' ? null : <state.Screen {...props} />;
  };
}

export function MissingScreen(): ReactElement {
  const [mayReload, setMayReload] = useState(true);

  useEffect(() => {
    const visit = new AbortController();
    void reloadOnce(visit.signal).then(setMayReload);
    return () => visit.abort();
  }, []);

  return mayReload ? <LoadingPage /> : <UnreachablePage />;
}
