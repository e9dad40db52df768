import { useRef, useState, type ReactElement } from 'react';
import {
  canCheck,
  describeAnswer,
  grade,
  type Answer,
  type Exercise,
} from '../../engine/exercises/index.ts';
import type { Origin } from '../../engine/report.ts';
import { AskedContext } from '../exercises/askedContext.ts';
import { useCatalog } from '../exercises/catalogContext.ts';
import { TapGuard } from '../exercises/parts/TapGuard.tsx';
import { isFinal } from '../exercises/view.ts';
import { viewOf } from '../exercises/views.ts';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Feedback } from './Feedback.tsx';
import { FeedbackActions } from './FeedbackActions.tsx';
import { givingUp, type Outcome } from './outcome.ts';
import { ReportButton } from './ReportButton.tsx';
import { RetryNotice } from './RetryNotice.tsx';
import { useEnterKey } from './useEnterKey.ts';
import './Round.css';

interface RoundProps {
  exercise: Exercise;
  isReplay: boolean;
  outcome?: Outcome;
  origin: Origin;
  onGraded: (outcome: Outcome) => void;
  onContinue: () => void;
}

/** One exercise, from its blank answer to its feedback. */
export function Round(props: RoundProps): ReactElement {
  const { exercise, isReplay, outcome, origin, onGraded, onContinue } = props;
  const { View, checked, blank } = viewOf(exercise);
  const catalog = useCatalog();
  const [answer, setAnswer] = useState<Answer>(blank);
  const form = useRef<HTMLFormElement>(null);
  useEnterKey(form);

  const verdict = outcome?.grade.verdict;
  const retry = verdict === 'retry' ? outcome : undefined;
  const final = isFinal(verdict) ? outcome : undefined;
  const isReady =
    canCheck(exercise, answer) && describeAnswer(exercise, answer) !== retry?.given;

  function check(complete: Answer): void {
    const given = describeAnswer(exercise, complete);
    onGraded({ grade: grade(exercise, complete, catalog), given });
  }

  function change(next: Answer): void {
    setAnswer(next);
    if (checked === 'itself' && canCheck(exercise, next)) check(next);
  }

  const answerActions =
    exercise.type === 'new_word_card' ? (
      <TapGuard className="round__actions">
        <Button type="submit" data-main-action>
          Continuer
        </Button>
      </TapGuard>
    ) : (
      <div className="round__actions">
        <TapGuard>
          <Button variant="quiet" onClick={() => onGraded(givingUp(exercise, answer))}>
            Je ne sais pas
          </Button>
        </TapGuard>
        {checked === 'button' && (
          <Button type="submit" data-main-action aria-disabled={!isReady}>
            Vérifier
          </Button>
        )}
      </div>
    );

  return (
    <form
      ref={form}
      className="round"
      onSubmit={(event) => {
        event.preventDefault();
        if (isReady && !final) check(answer);
      }}
    >
      <div className="round__exercise">
        {isReplay && (
          <p className="round__replay">
            <Icon name="review" size={18} />
            <span>Deuxième chance</span>
          </p>
        )}
        <AskedContext value={final ? undefined : exercise}>
          <View
            payload={exercise.payload}
            answer={answer}
            onAnswer={change}
            verdict={verdict}
            hasGivenUp={final?.given === ''}
          />
        </AskedContext>
        <div>
          <div aria-live="polite">
            {retry && <RetryNotice exercise={exercise} outcome={retry} />}
          </div>
          {retry && <ReportButton exercise={exercise} outcome={retry} origin={origin} />}
        </div>
      </div>

      <div className={`round__sheet round__sheet--${final ? verdict : 'pinned'}`}>
        <div aria-live="polite">
          {final && (
            <Feedback exercise={exercise} outcome={final} turn={origin.position} />
          )}
        </div>
        {final ? (
          <FeedbackActions
            exercise={exercise}
            outcome={final}
            origin={origin}
            onContinue={onContinue}
          />
        ) : (
          answerActions
        )}
      </div>
    </form>
  );
}
