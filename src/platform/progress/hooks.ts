import { useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { sortBy } from '../../engine/collections.ts';
import { settingsOf, type Settings } from '../../engine/progress/settings.ts';
import type { FinishedNodes, Progress, Summary } from '../../engine/progress/types.ts';
import { useStore } from '../store.ts';
import type { Saving } from './Keeper.ts';
import { keeper, outsideChanges } from './keeping.ts';

/** Redraws only when this part changes, so not at each answer. */
export function useSummary<K extends keyof Summary>(part: K): Summary[K] {
  const { subscribe, get, getInitial } = keeper.progress;
  return useSyncExternalStore(
    subscribe,
    () => get()[part],
    () => getInitial()[part],
  );
}

/** The most recently finished last. */
export function useFinishedNodes(): FinishedNodes {
  const nodes = useSummary('nodes');
  return useMemo(() => new Map(sortBy(nodes, ([, { at }]) => at)), [nodes]);
}

export function useSettings(): Settings {
  return settingsOf(useSummary('settings'));
}

export function useSaving(): Saving {
  return useStore(keeper.saving);
}

/** With every item's history, which start-up does not read. Nothing until it is loaded. */
export function useWholeProgress(): Progress | undefined {
  const progress = useStore(keeper.progress);
  const changes = useStore(outsideChanges);
  const [isLoaded, setLoaded] = useState(false);

  useEffect(() => {
    void keeper.loadItems().then(() => setLoaded(true));
  }, [changes]);

  return isLoaded ? progress : undefined;
}
