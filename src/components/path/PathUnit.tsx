import { memo, useEffect, useRef, type ReactElement } from 'react';
import type { Chapter, Unit } from '../../engine/catalog/outline.ts';
import type { FinishedNodes } from '../../engine/progress/types.ts';
import { classNames } from '../ui/classNames.ts';
import { Icon } from '../ui/Icon.tsx';
import { numberStyle } from '../ui/numberStyle.ts';
import { UnitBanner } from './banners.tsx';
import type { NodeStatus } from './NodeButton.tsx';
import { NodeRow } from './NodeRow.tsx';
import { covers, type Patch } from './patches.ts';
import type { Picking } from './picking.ts';
import { anchorOf } from './places.ts';
import { sectionStyle } from './sectionStyle.ts';
import { UndrawnNodes } from './UndrawnNodes.tsx';
import { followUnit } from './unitInView.ts';
import { useSpreadingPatch } from './useSpreadingPatch.ts';
import { Trail } from './zigzag.tsx';
import './PathUnit.css';

interface PathUnitProps {
  chapter: Chapter;
  unit: Unit;
  finished: FinishedNodes;
  /** Whether its chapter has come near the screen. */
  isAwake: boolean;
  /** Without one, its nodes are drawn when they near the screen. */
  firstPatch?: Patch;
  /** These two are given only to the unit that has the node: the others are not redrawn. */
  nextId?: string;
  openId?: string;
  onOpen: (id: string | undefined) => void;
  onPick: (picking: Picking) => void;
}

export const PathUnit = memo(function PathUnit({
  chapter,
  unit,
  finished,
  isAwake,
  firstPatch,
  nextId,
  openId,
  onOpen,
  onPick,
}: PathUnitProps): ReactElement {
  const sectionRef = useRef<HTMLElement>(null);
  const rows = unit.nodes.length;
  const [patch, setPatch] = useSpreadingPatch(firstPatch, rows);

  useEffect(() => {
    if (!isAwake || !sectionRef.current) return undefined;
    return followUnit(sectionRef.current, unit.id);
  }, [isAwake, unit.id]);

  const statusOf = (id: string): NodeStatus => {
    if (chapter.locked) return 'locked';
    if (finished.has(id)) return 'finished';
    return id === nextId ? 'next' : 'ahead';
  };

  return (
    <section
      ref={sectionRef}
      id={anchorOf({ kind: 'unit', id: unit.id })}
      className={classNames(
        'unit',
        chapter.locked && 'unit--locked',
        patch && 'unit--drawn',
      )}
      style={chapter.locked ? undefined : sectionStyle(unit.color)}
    >
      <UnitBanner chapter={chapter} unit={unit} onPick={onPick} />
      {unit.goal && (
        <p className="unit__goal">
          <Icon name="flag" size={18} />
          {unit.goal}
        </p>
      )}
      <div
        className={classNames('unit__map', openId !== undefined && 'unit__map--open')}
        style={numberStyle('--rows', rows)}
      >
        {patch ? (
          <>
            <Trail length={rows} />
            <ol className="unit__nodes">
              {unit.nodes.map((node, row) =>
                covers(patch, row) ? (
                  <NodeRow
                    key={node.id}
                    node={node}
                    row={row}
                    status={statusOf(node.id)}
                    finish={finished.get(node.id)}
                    isOpen={node.id === openId}
                    onOpen={onOpen}
                  />
                ) : (
                  <li key={node.id} className="unit__gap" />
                ),
              )}
            </ol>
          </>
        ) : (
          <UndrawnNodes isAwake={isAwake} rows={rows} onNeeded={setPatch} />
        )}
      </div>
    </section>
  );
});
