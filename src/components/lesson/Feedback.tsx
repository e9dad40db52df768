import { useLayoutEffect, useRef, type ReactElement } from 'react';
import type { Exercise } from '../../engine/exercises/index.ts';
import { markDifference } from '../../engine/text/difference.ts';
import { wordsOf } from '../../engine/text/words.ts';
import { Pottoka } from '../mascot/Pottoka.tsx';
import { FeedbackSound } from '../sound/FeedbackSound.tsx';
import { Basque } from '../ui/Basque.tsx';
import { Marked } from '../ui/Marked.tsx';
import { Text } from '../ui/Text.tsx';
import { Explanation } from './Explanation.tsx';
import { languageOf, type Outcome } from './outcome.ts';
import './Feedback.css';

const PRAISES = ['Oso ongi!', 'Bikain!', 'Hori da!', 'Ederki!'];

interface FeedbackProps {
  exercise: Exercise;
  outcome: Outcome;
  /** Varies the praise. */
  turn: number;
}

/** A text as it is spelt, capitals and punctuation aside. */
function spellingOf(text: string): string {
  const words = wordsOf(text.normalize().toLowerCase().replaceAll("'", '’'));
  return words.map((word) => word.text).join(' ');
}

export function Feedback(props: FeedbackProps): ReactElement {
  const isRight = props.outcome.grade.verdict === 'correct';
  const sheet = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    sheet.current?.scrollIntoView();
  }, []);

  return (
    <div className="feedback" ref={sheet}>
      <Pottoka expression={isRight ? 'cheer' : 'sad'} size={56} isLate />
      <div className="feedback__words">
        {isRight ? <Praise {...props} /> : <Correction {...props} />}
        <FeedbackSound exercise={props.exercise} grade={props.outcome.grade} />
      </div>
    </div>
  );
}

function Praise({ exercise, outcome, turn }: FeedbackProps): ReactElement {
  const { solution } = outcome.grade;
  const isWrittenOtherwise =
    exercise.type !== 'match_pairs' && spellingOf(outcome.given) !== spellingOf(solution);

  return (
    <>
      <p className="feedback__title">
        <Basque>{PRAISES[turn % PRAISES.length]}</Basque>
      </p>
      <p>{isWrittenOtherwise ? 'C’est juste. On écrit\u00a0:' : 'C’est juste.'}</p>
      {isWrittenOtherwise && (
        <p className="feedback__solution">
          <Text lang={languageOf(exercise, outcome)}>{solution}</Text>
        </p>
      )}
    </>
  );
}

function Correction({ exercise, outcome }: FeedbackProps): ReactElement {
  const { given, grade } = outcome;
  const lang = languageOf(exercise, outcome);
  const segments = markDifference(grade.solution, given || grade.solution);

  return (
    <>
      <p className="feedback__title">
        {given ? 'Pas tout à fait' : 'Ce n’est pas grave'}
      </p>
      <p>La bonne réponse&nbsp;:</p>
      <p className="feedback__solution">
        <Marked segments={segments} lang={lang} />
      </p>
      {grade.explanation && (
        <Explanation
          text={grade.explanation}
          basque={lang === 'eu' ? `${given} ${grade.solution}` : ''}
        />
      )}
    </>
  );
}
