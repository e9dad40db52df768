import { useEffect, useRef, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { patchNearScreen, WHOLE_UNIT, type Patch } from './patches.ts';
import { watchApproach } from './unitInView.ts';

interface UndrawnNodesProps {
  isAwake: boolean;
  rows: number;
  onNeeded: (patch: Patch) => void;
}

/**
 * Holds the place of a unit's nodes until they near the screen. A keyboard or a screen
 * reader that gets here first finds a button, which hands over to them.
 */
export function UndrawnNodes({
  isAwake,
  rows,
  onNeeded,
}: UndrawnNodesProps): ReactElement {
  const buttonRef = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    const map = buttonRef.current?.parentElement;
    if (!isAwake || !map) return undefined;
    return watchApproach(map, (box) => onNeeded(patchNearScreen(box, rows)));
  }, [isAwake, rows, onNeeded]);

  function handOver(cameFrom?: Element | null): void {
    const map = buttonRef.current?.parentElement;
    if (!map) return;
    flushSync(() => onNeeded(WHOLE_UNIT));

    const position = cameFrom ? map.compareDocumentPosition(cameFrom) : 0;
    const isFromBelow = (position & Node.DOCUMENT_POSITION_FOLLOWING) !== 0;
    const nodes = [...map.querySelectorAll('button')];
    nodes.at(isFromBelow ? -1 : 0)?.focus();
  }

  return (
    <button
      ref={buttonRef}
      type="button"
      className="visually-hidden"
      onFocus={({ relatedTarget }) => handOver(relatedTarget)}
      onClick={() => handOver()}
    >
      Afficher les étapes de cette unité
    </button>
  );
}
