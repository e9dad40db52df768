import type { ReactElement } from 'react';
import { MOST_STARS } from '../../engine/progress/finishes.ts';
import { counted } from './counted.ts';
import './Stars.css';

const SIZE_PX = 14;
/** On the icons' grid of 24, from its top point. */
const STAR = 'l2.8 5.8 6.4.9-4.6 4.5 1.1 6.3-5.7-3-5.7 3 1.1-6.3-4.6-4.5 6.4-.9z';
const PITCH = 26;

function row(length: number): string {
  return Array.from({ length }, (_, index) => `M${12 + index * PITCH} 3${STAR}`).join('');
}

export function spokenStars(count: number): string {
  return `${counted(count, 'étoile')} sur ${MOST_STARS}`;
}

/** Decorative: what holds it says `spokenStars`. One drawing, as the path shows dozens. */
export function Stars({ count }: { count: number }): ReactElement {
  return (
    <svg
      className="stars"
      viewBox={`0 0 ${MOST_STARS * PITCH} 24`}
      height={SIZE_PX}
      aria-hidden="true"
    >
      <path d={row(MOST_STARS)} fill="none" />
      <path d={row(count)} />
    </svg>
  );
}
