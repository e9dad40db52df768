import type { ReactElement } from 'react';

/** How far each node strays from the middle, from -1 (left) to 1 (right). */
const ZIGZAG = [-1 / 3, -1, -1 / 3, 1 / 3, 1, 1 / 3];

export function swayAt(row: number): number {
  return ZIGZAG[row % ZIGZAG.length] ?? 0;
}

/** The dotted track through the nodes, a row to a unit of its grid. */
export function Trail({ length }: { length: number }): ReactElement {
  const points = Array.from({ length }, (_, row) => `${swayAt(row)},${row + 0.5}`);
  return (
    <svg
      className="unit__trail"
      viewBox={`-1 0 2 ${length}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <polyline points={points.join(' ')} />
    </svg>
  );
}
