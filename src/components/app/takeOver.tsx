import { startTransition, useEffect, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { parseHash } from '../../platform/address.ts';
import './takeOver.css';

const LONGEST_PRESS_MS = 500;

/** A press that began on the early card would end on React's, and make no click. */
function endOfPress(): Promise<void> {
  return new Promise((resolve) => {
    addEventListener('click', () => resolve(), { once: true });
    setTimeout(resolve, LONGEST_PRESS_MS);
  });
}

interface MountedProps {
  onMounted: () => void;
  children: ReactNode;
}

function Mounted({ onMounted, children }: MountedProps): ReactNode {
  useEffect(onMounted, [onMounted]);
  return children;
}

/** In slices, unless a tap is waiting. Markup that an extension has edited is drawn anew. */
function hydrate(
  root: HTMLElement,
  app: ReactNode,
  tapped: HTMLElement | null,
): Promise<void> {
  return new Promise((resolve) => {
    startTransition(() => {
      hydrateRoot(root, <Mounted onMounted={resolve}>{app}</Mounted>);
    });
    flushSync(() => tapped?.click());
    // That card was already open: it must not pop in again.
    for (const entrance of root.querySelector('.node-card')?.getAnimations() ?? [])
      entrance.finish();
  });
}

/** Brings the pre-rendered path to life, or replaces it if it is not the screen to show. */
export async function takeOver(root: HTMLElement, app: ReactNode): Promise<void> {
  if (root.querySelector('.node-card :active')) await endOfPress();

  const tapped = root.querySelector<HTMLElement>('[data-tapped]');
  // beforeApp.ts puts the markup back as it was rendered, and stops listening.
  dispatchEvent(new Event('takeover'));

  const { dataset } = document.documentElement;
  if (dataset.prerendered === 'shown' && parseHash(location.hash).kind === 'path') {
    await hydrate(root, app, tapped);
    delete dataset.prerendered;
  } else {
    // At once: a screen that measures the window would have it laid out for nothing.
    root.replaceChildren();
    delete dataset.prerendered;
    flushSync(() => createRoot(root).render(app));
  }
}
