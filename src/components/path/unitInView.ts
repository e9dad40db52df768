import { createStore, useStore } from '../../platform/store.ts';

/** A thin band near the top of the screen: the unit that crosses it is the one being read. */
const READING_BAND = '-20% 0px -79% 0px';
/** Far enough for a unit to be drawn before a fling reaches it. */
const SURROUNDINGS = '150% 0px';

const unitInView = createStore<string | undefined>(undefined);

export function useUnitInView(): string | undefined {
  return useStore(unitInView);
}

type OnEnter = (box: DOMRectReadOnly) => void;

/** One observer for every unit. Watching one gives back the way to stop. */
function watcherOf(
  rootMargin: string,
): (element: Element, onEnter: OnEnter) => () => void {
  const listeners = new Map<Element, OnEnter>();
  let observer: IntersectionObserver | undefined;

  const notify = (entries: IntersectionObserverEntry[]): void => {
    for (const { target, isIntersecting, boundingClientRect } of entries) {
      if (isIntersecting) listeners.get(target)?.(boundingClientRect);
    }
  };

  return (element, onEnter) => {
    observer ??= new IntersectionObserver(notify, { rootMargin });
    observer.observe(element);
    listeners.set(element, onEnter);
    return () => {
      observer?.unobserve(element);
      listeners.delete(element);
    };
  };
}

const watchReadingBand = watcherOf(READING_BAND);

export const watchApproach = watcherOf(SURROUNDINGS);

/** Makes a unit the one in view whenever it is. Until one is, the first stands in. */
export function followUnit(element: Element, id: string): () => void {
  if (unitInView.get() === undefined) unitInView.set(id);
  const stop = watchReadingBand(element, () => unitInView.set(id));

  return () => {
    stop();
    if (unitInView.get() === id) unitInView.set(undefined);
  };
}
