import type { MouseEvent, ReactElement } from 'react';
import type { PathNode } from '../../engine/catalog/outline.ts';
import { starsOf } from '../../engine/progress/finishes.ts';
import type { NodeScore } from '../../engine/progress/types.ts';
import { spokenStars, Stars } from '../progress/Stars.tsx';
import { Icon } from '../ui/Icon.tsx';
import { lookOf } from './nodeLooks.ts';
import './NodeButton.css';

export type NodeStatus = 'ahead' | 'next' | 'finished' | 'locked';

const SPOKEN: Record<NodeStatus, string> = {
  ahead: '',
  next: ', à suivre',
  finished: ', terminé',
  locked: ', verrouillé',
};

interface NodeButtonProps {
  node: PathNode;
  status: NodeStatus;
  score?: NodeScore;
  labelSide: 'left' | 'right';
  isOpen: boolean;
  onToggle: () => void;
}

/** The press then takes it anew. Else the ring of the path's landing would follow the finger. */
function dropFocus({ currentTarget }: MouseEvent<HTMLElement>): void {
  currentTarget.blur();
}

export function NodeButton({
  node,
  status,
  score,
  labelSide,
  isOpen,
  onToggle,
}: NodeButtonProps): ReactElement {
  const { icon, label } = lookOf(node);
  const isLocked = status === 'locked';
  const stars = score && starsOf(score);
  const name = `${node.title} (${label}${SPOKEN[status]})`;

  return (
    <button
      type="button"
      className={`node node--${node.kind} node--${status} node--label-${labelSide}`}
      aria-label={stars ? `${name}, ${spokenStars(stars)}` : name}
      aria-current={status === 'next' ? 'step' : undefined}
      aria-expanded={isLocked ? undefined : isOpen}
      disabled={isLocked}
      onMouseDown={dropFocus}
      onClick={onToggle}
    >
      <span className="node__disc">
        <Icon
          name={isLocked ? 'lock' : icon}
          size={30}
          filled={!isLocked && icon === 'star'}
        />
        {status === 'finished' && <Icon name="check" className="node__check" />}
      </span>
      <span className="node__label">
        <span className="node__title">{node.title}</span>{' '}
        <span className="node__kind">{status === 'next' ? 'À suivre' : label}</span>{' '}
        {stars && <Stars count={stars} />}
      </span>
    </button>
  );
}
