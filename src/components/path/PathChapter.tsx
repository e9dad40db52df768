import {
  memo,
  useEffect,
  useRef,
  useState,
  type CSSProperties,
  type ReactElement,
} from 'react';
import type { Chapter, Stop } from '../../engine/catalog/outline.ts';
import type { FinishedNodes } from '../../engine/progress/types.ts';
import { TestLink } from '../progress/PathLinks.tsx';
import { classNames } from '../ui/classNames.ts';
import { numberStyle } from '../ui/numberStyle.ts';
import { ChapterBanner } from './banners.tsx';
import { hasPatch, type Patches } from './patches.ts';
import { PathUnit } from './PathUnit.tsx';
import type { Picking } from './picking.ts';
import { anchorOf } from './places.ts';
import { sectionStyle } from './sectionStyle.ts';
import { watchApproach } from './unitInView.ts';

interface PathChapterProps {
  chapter: Chapter;
  finished: FinishedNodes;
  firstPatches: Patches;
  /** These two are given only to the chapter that has the stop: the others are not redrawn. */
  next?: Stop;
  open?: Stop;
  onOpen: (id: string | undefined) => void;
  onPick: (picking: Picking) => void;
}

function chapterStyle({ color, units }: Chapter): CSSProperties {
  return {
    ...sectionStyle(color),
    ...numberStyle('--units', units.length),
    ...numberStyle('--rows', units.flatMap(({ nodes }) => nodes).length),
  };
}

/** Until it first nears the screen, a chapter is not laid out and its units watch nothing. */
export const PathChapter = memo(function PathChapter(
  props: PathChapterProps,
): ReactElement {
  const { chapter, finished, firstPatches, next, open, onOpen, onPick } = props;
  const sectionRef = useRef<HTMLElement>(null);
  const [isAwake, setAwake] = useState(() => hasPatch(chapter, firstPatches));

  useEffect(() => {
    if (isAwake || !sectionRef.current) return undefined;
    return watchApproach(sectionRef.current, () => setAwake(true));
  }, [isAwake]);

  return (
    <section
      ref={sectionRef}
      id={anchorOf({ kind: 'chapter', id: chapter.id })}
      className={classNames('path__chapter', !isAwake && 'path__chapter--asleep')}
      style={chapterStyle(chapter)}
    >
      <ChapterBanner chapter={chapter} onPick={onPick} />
      <TestLink chapter={chapter} finished={finished} />
      {chapter.units.map((unit) => (
        <PathUnit
          key={unit.id}
          chapter={chapter}
          unit={unit}
          finished={finished}
          isAwake={isAwake}
          firstPatch={firstPatches.get(unit.id)}
          nextId={next?.unit === unit ? next.node.id : undefined}
          openId={open?.unit === unit ? open.node.id : undefined}
          onOpen={onOpen}
          onPick={onPick}
        />
      ))}
    </section>
  );
});
