import type { ReactElement } from 'react';
import type { Clock } from '../../../engine/exercises/definition.ts';
import type { Language } from '../../../engine/text/language.ts';
import { Pottoka } from '../../mascot/Pottoka.tsx';
import { Listen } from '../../sound/Listen.tsx';
import { classNames } from '../../ui/classNames.ts';
import { BasquePrompt } from './BasquePrompt.tsx';
import { ClockFace } from './ClockFace.tsx';
import './Prompt.css';

/** A number, a list of numbers or a time such as « 8 h 30 ». */
const IN_DIGITS = /^\d[\d\s,.:h]*$/;

interface PromptProps {
  prompt: string;
  promptLang: Language;
  answerLang?: Language;
  hint?: string;
  clock?: Clock;
  id?: string;
}

/** The question, in the mascot's speech bubble or beside a clock. */
export function Prompt({
  prompt,
  promptLang,
  answerLang,
  hint,
  clock,
  id,
}: PromptProps): ReactElement {
  const isDigits = IN_DIGITS.test(prompt);
  // Where the answer is Basque too, saying the prompt could spell out its digits.
  const isSaid = promptLang === 'eu' && answerLang !== 'eu';
  return (
    <div className="prompt" id={id}>
      {clock ? (
        <ClockFace {...clock} />
      ) : (
        <Pottoka size={104} isStill isLate className="prompt__mascot" />
      )}
      <div className="prompt__bubble">
        <p className={classNames('prompt__text', isDigits && 'prompt__text--digits')}>
          {promptLang === 'eu' ? <BasquePrompt text={prompt} /> : prompt}
        </p>
        {hint && <p className="prompt__hint">{hint}</p>}
        {isSaid && <Listen text={prompt} autoplayAfter={0} />}
      </div>
    </div>
  );
}
