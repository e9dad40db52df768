import { useDeferredValue, useMemo, useState, type ReactElement } from 'react';
import { stopsOf } from '../../engine/catalog/outline.ts';
import { useFinishedNodes } from '../../platform/progress/hooks.ts';
import { useLikelyNode } from '../app/getAhead.ts';
import { lazyDialog } from '../app/lazyScreen.tsx';
import { Shell } from '../app/Shell.tsx';
import { ImportLink } from '../progress/PathLinks.tsx';
import { TodayBar } from '../progress/TodayBar.tsx';
import { useKnownPath } from './knownPath.ts';
import { Landing } from './Landing.tsx';
import { firstPatches, hasPatch } from './patches.ts';
import { PathChapter } from './PathChapter.tsx';
import type { Picking } from './picking.ts';
import { landingPlace, type Place } from './places.ts';
import { RestOfPath } from './RestOfPath.tsx';
import { nextStop } from './walk.ts';
import { Welcome } from './Welcome.tsx';
import './PathScreen.css';

const NavPicker = lazyDialog(async () => (await import('./NavPicker.tsx')).NavPicker);

export function PathScreen(): ReactElement {
  const { outline } = useKnownPath();
  const finished = useFinishedNodes();
  const [openId, setOpenId] = useState<string>();
  const [picking, setPicking] = useState<Picking>();
  const next = useMemo(() => nextStop(finished, outline), [finished, outline]);
  const open = openId === undefined ? undefined : stopsOf(outline).get(openId);
  useLikelyNode((open ?? next)?.node);

  const [landing] = useState((): Place | undefined => {
    const isUnderWay = next !== undefined && finished.size > 0;
    return (
      landingPlace() ?? (isUnderWay ? { kind: 'node', id: next.node.id } : undefined)
    );
  });
  const patches = useMemo(() => firstPatches(landing, outline), [landing, outline]);
  // The first frame has only the chapters of those patches. The others follow in slices.
  const isWhole = useDeferredValue(true, false);
  const chapters = outline.chapters.filter(
    (chapter) => isWhole || hasPatch(chapter, patches),
  );

  return (
    <>
      <Shell title="Apprends le basque">
        <div className="path">
          {(!landing || chapters[0] === outline.chapters[0]) && (
            <Welcome finishedCount={finished.size} />
          )}
          {finished.size === 0 && <ImportLink />}
          {chapters.map((chapter) => (
            <PathChapter
              key={chapter.id}
              chapter={chapter}
              finished={finished}
              firstPatches={patches}
              next={next?.chapter === chapter ? next : undefined}
              open={open?.chapter === chapter ? open : undefined}
              onOpen={setOpenId}
              onPick={setPicking}
            />
          ))}
          <RestOfPath isCut={chapters.at(-1) !== outline.chapters.at(-1)} />
        </div>
        <TodayBar next={next?.node} />
        {picking && (
          <NavPicker picking={picking} finished={finished} onChange={setPicking} />
        )}
      </Shell>
      {/* After the shell, which starts every screen at its top. */}
      <Landing place={landing} isWhole={isWhole} />
    </>
  );
}
