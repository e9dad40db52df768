import { useDeferredValue, type ReactElement } from 'react';
import { classNames } from '../ui/classNames.ts';
import { Body } from './Body.tsx';
import type { Expression } from './expression.ts';
import { Head } from './Head.tsx';
import { PALETTE } from './palette.ts';
import './Pottoka.css';

export type { Expression };

/** Below this many pixels the face would be lost in the whole pony: the head stands alone. */
const SMALLEST_WHOLE_PONY = 72;

const POSES: Record<Expression, { body?: string; head?: string }> = {
  happy: {},
  wave: { head: 'translate(-6 0) rotate(-7 95 130)' },
  cheer: { body: 'translate(12 8) scale(.96) rotate(-14 90 200)' },
  sad: { head: 'translate(-2 8) rotate(8 95 130)' },
};

function Confetti(): ReactElement {
  return (
    <g className="pottoka__confetti" fill="none" strokeWidth="6" strokeLinecap="round">
      <path
        d="M204 38q1 11 12 12-11 1-12 12-1-11-12-12 11-1 12-12zM22 90q1 8 9 9-8 1-9 9-1-8-9-9 8-1 9-9z"
        fill={PALETTE.gold}
        stroke={PALETTE.gold}
        strokeWidth="2"
        strokeLinejoin="round"
      />
      <path d="m214 98 8-4M30 44l5 7" stroke={PALETTE.green} />
      <path d="m188 20 3-7m20 121 7 4M12 130h.1" stroke={PALETTE.txapela} />
    </g>
  );
}

function WholePony({ expression }: { expression: Expression }): ReactElement {
  const pose = POSES[expression];
  return (
    <>
      <ellipse cx="106" cy="231" rx="70" ry="7" opacity=".12" />
      {expression === 'cheer' && <Confetti />}
      <g className="pottoka__pony">
        <g transform={pose.body}>
          <Body expression={expression} />
          <g className="pottoka__head">
            <g transform={`translate(58 4) scale(.84) ${pose.head ?? ''}`}>
              <Head expression={expression} />
            </g>
          </g>
        </g>
      </g>
    </>
  );
}

interface PottokaProps {
  expression?: Expression;
  /** Width and height, in pixels. */
  size?: number;
  /** Its movements make a cheap phone slow to answer a tap. */
  isStill?: boolean;
  /** For what fades in after a tap: its many shapes join a frame later, unnoticed. */
  isLate?: boolean;
  className?: string;
}

/** The mascot, facing right. Decorative: what it means must also be said in words. */
export function Pottoka({
  expression = 'happy',
  size = 120,
  isStill = false,
  isLate = false,
  className,
}: PottokaProps): ReactElement {
  const isWhole = size >= SMALLEST_WHOLE_PONY;
  const Drawing = isWhole ? WholePony : Head;
  const isDrawn = useDeferredValue(true, !isLate);
  return (
    <svg
      className={classNames(
        'pottoka',
        `pottoka--${expression}`,
        (isStill || !isWhole) && 'pottoka--still',
        className,
      )}
      width={size}
      height={size}
      viewBox={isWhole ? '0 0 240 240' : '0 0 190 190'}
      aria-hidden="true"
    >
      {isDrawn && <Drawing expression={expression} />}
    </svg>
  );
}
