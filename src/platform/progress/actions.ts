import type { Catalog } from '../../engine/catalog/types.ts';
import type { Attempt } from '../../engine/lesson/reducer.ts';
import {
  nodeChange,
  sittingChange,
  testOutChange,
} from '../../engine/progress/finishes.ts';
import { answerChange } from '../../engine/progress/marks.ts';
import { settingChange, type Settings } from '../../engine/progress/settings.ts';
import type { NodeScore, Progress } from '../../engine/progress/types.ts';
import { keeper } from './keeping.ts';
import { today } from './today.ts';

export function recordAnswer(
  attempt: Attempt,
  catalog: Catalog,
  isMending = false,
): void {
  const change = answerChange(attempt, { day: today(), catalog, isMending });
  // In a task of its own, so that the verdict is painted first.
  setTimeout(() => void keeper.record(change));
}

/** Counts towards the daily goal and the streak. */
export function recordSitting(outcome: Partial<Progress> = {}): void {
  // Not `crypto.randomUUID`, which plain HTTP lacks.
  const token =
    Date.now().toString(36).slice(-5) + Math.random().toString(36).slice(2, 5);
  void keeper.record({ ...outcome, ...sittingChange(today(), token) });
}

export function markFinished(id: string, score?: NodeScore): void {
  recordSitting(nodeChange(id, Date.now(), score));
}

export function markTestedOut(ids: string[]): void {
  recordSitting(testOutChange(ids, Date.now()));
}

/** Lasts for the visit, or for good while saving is on. */
export function changeSetting<K extends keyof Settings>(
  key: K,
  value: Settings[K],
): void {
  const { settings } = keeper.progress.get();
  void keeper.record(settingChange(settings, key, value, Date.now()));
}
