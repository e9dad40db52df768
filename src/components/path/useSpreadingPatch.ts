import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { covers, WHOLE_UNIT, type Patch } from './patches.ts';

/** Few enough for a cheap phone to answer a tap meanwhile, and still faster than a fling. */
const ROWS_A_FRAME = 4;

/** A patch that, once there is one, widens frame after frame until it covers its unit. */
export function useSpreadingPatch(
  first: Patch | undefined,
  rows: number,
): [Patch | undefined, (patch: Patch) => void] {
  const [patch, setPatch] = useState(first);

  useEffect(() => {
    if (!patch || (covers(patch, 0) && covers(patch, rows - 1))) return undefined;

    const widened = (current = patch): Patch => ({
      ...current,
      reach: current.reach + ROWS_A_FRAME,
    });
    const frame = requestAnimationFrame(() => setPatch(widened));
    // The Tab key must not skip the rows that are still to come.
    const finishOnTab = ({ key }: KeyboardEvent): void => {
      if (key === 'Tab') flushSync(() => setPatch(WHOLE_UNIT));
    };
    addEventListener('keydown', finishOnTab);

    return () => {
      cancelAnimationFrame(frame);
      removeEventListener('keydown', finishOnTab);
    };
  }, [patch, rows]);

  return [patch, setPatch];
}
