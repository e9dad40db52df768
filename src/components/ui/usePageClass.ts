import { useInsertionEffect } from 'react';
import { Tally } from '../../engine/collections.ts';

const users = new Tally<string>();

/**
 * Puts a class on `html` for as long as a component needs it. `html:has(…)` would do, but
 * searches the whole path again at each change.
 */
export function usePageClass(name: `has-${string}`, isNeeded = true): void {
  useInsertionEffect(() => {
    const count = (change: number): void => {
      users.add(name, change);
      document.documentElement.classList.toggle(name, users.of(name) > 0);
    };
    if (!isNeeded) return undefined;
    count(1);
    // Once the screen is gone: before, the browser would restyle it just to remove it.
    return () => queueMicrotask(() => count(-1));
  }, [name, isNeeded]);
}
