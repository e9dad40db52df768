import { memo, type ReactElement } from 'react';
import type { PathNode } from '../../engine/catalog/outline.ts';
import type { Finish } from '../../engine/progress/types.ts';
import { numberStyle } from '../ui/numberStyle.ts';
import { NodeButton, type NodeStatus } from './NodeButton.tsx';
import { NodeCard } from './NodeCard.tsx';
import { anchorOf } from './places.ts';
import { swayAt } from './zigzag.tsx';

interface NodeRowProps {
  node: PathNode;
  row: number;
  status: NodeStatus;
  finish?: Finish;
  isOpen: boolean;
  onOpen: (id: string | undefined) => void;
}

/** A node in its place on the zigzag, and its card when it is open. */
export const NodeRow = memo(function NodeRow(props: NodeRowProps): ReactElement {
  const { node, row, status, finish, isOpen, onOpen } = props;
  const sway = swayAt(row);

  return (
    <li
      id={anchorOf({ kind: 'node', id: node.id })}
      className="unit__row"
      style={numberStyle('--sway', sway)}
    >
      <NodeButton
        node={node}
        status={status}
        score={finish?.score}
        labelSide={sway < 0 ? 'right' : 'left'}
        isOpen={isOpen}
        onToggle={() => onOpen(isOpen ? undefined : node.id)}
      />
      {isOpen && (
        <NodeCard node={node} finish={finish} onClose={() => onOpen(undefined)} />
      )}
    </li>
  );
});
