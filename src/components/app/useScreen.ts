import { useEffect, useLayoutEffect } from 'react';

export function focusMainHeading(): void {
  const heading = document.querySelector('h1');
  heading?.setAttribute('tabindex', '-1');
  heading?.focus({ preventScroll: true });
}

/**
 * Does for a screen what a browser does for a new page: names the tab, starts at the top,
 * and has its heading read out, unless the screen put the focus somewhere itself.
 */
export function useScreen(title: string): void {
  useEffect(() => {
    document.title = `${title} · Pottoka`;
  }, [title]);

  useLayoutEffect(() => {
    // The learner may already have scrolled the pre-rendered path.
    if (!document.documentElement.dataset.prerendered) scrollTo(0, 0);
    if (document.activeElement === document.body) focusMainHeading();
  }, []);
}
