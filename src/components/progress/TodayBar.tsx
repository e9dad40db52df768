import { useMemo, type ReactElement } from 'react';
import type { PathNode } from '../../engine/catalog/outline.ts';
import { streakOf } from '../../engine/progress/days.ts';
import { hrefOf } from '../../platform/address.ts';
import { useSettings, useSummary } from '../../platform/progress/hooks.ts';
import { useToday } from '../../platform/progress/today.ts';
import { ButtonLink } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { ProgressBar } from '../ui/ProgressBar.tsx';
import { usePageClass } from '../ui/usePageClass.ts';
import { counted } from './counted.ts';
import './TodayBar.css';

/** The streak, the day's goal and the way on. It stays in view along the path. */
export function TodayBar({ next }: { next?: PathNode }): ReactElement | null {
  const days = useSummary('days');
  const { dailyGoal } = useSettings();
  const today = useToday();
  const streak = useMemo(() => streakOf(days, today), [days, today]);
  usePageClass('has-today', days.size > 0);
  if (days.size === 0) return null;

  const done = days.get(today)?.length ?? 0;

  return (
    <section className="today" aria-label="Aujourd’hui">
      <div className="today__figures">
        <p className="today__streak">
          <Icon name="flame" size={20} filled={done > 0} />
          {streak > 0 ? `${counted(streak, 'jour')} de suite` : 'Bon retour\u00a0!'}
        </p>
        <p className="today__goal">
          {done >= dailyGoal
            ? 'Objectif atteint\u00a0!'
            : `${counted(done, 'séance')} sur ${dailyGoal}`}
        </p>
        <ProgressBar value={done} max={dailyGoal} label="Objectif du jour" />
      </div>
      <ButtonLink href={hrefOf(next ?? { kind: 'review' })} title={next?.title}>
        {next ? 'Continuer' : 'Réviser'}
      </ButtonLink>
    </section>
  );
}
