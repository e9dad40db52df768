import { parseNumber } from '../../../src/engine/basque/parseNumber.ts';
import { analyseAffixedVerb } from '../../../src/engine/basque/verbAffixes.ts';
import { spansOf } from '../../../src/engine/catalog/coursePages.ts';
import type { Catalog, Course, Lesson } from '../../../src/engine/catalog/types.ts';
import { unique } from '../../../src/engine/collections.ts';
import { planCards } from '../../../src/engine/lesson/cards.ts';
import { normalizedWords } from '../../../src/engine/text/normalize.ts';
import { quote } from '../../../src/engine/text/words.ts';
import { lexiconOf, phrasesOf } from '../../../src/engine/vocabulary/lexicon.ts';
import { capitalizedWithin } from '../../../src/engine/vocabulary/names.ts';
import type { Finding } from '../finding.ts';
import { quoteSome } from '../french.ts';
import { markupIn } from '../markup.ts';
import type { Folder } from '../read/folder.ts';
import {
  literalTexts,
  sentencesOfLesson,
  textOfItem,
  type BasqueText,
} from './basqueTexts.ts';
import { pathWithKnownWords } from './knownPath.ts';
import { soundLessons } from './soundLessons.ts';

/** What a learner who follows the path has met so far. */
interface Taught {
  /** The keys of the items that have had a card: all their forms count. */
  items: Set<string>;
  /** Words seen as they are, in a course's italics or on a card. */
  words: Set<string>;
}

/** A sentence may use only what an earlier card or course has shown. */
export function checkUntaughtWords(folder: Folder): Finding[] {
  const { catalog } = folder;
  const sound = new Set(soundLessons(folder));
  const taught: Taught = { items: new Set(), words: new Set() };
  const checked = new Set<string>();

  return pathWithKnownWords(folder).flatMap((id) => {
    const [course, lesson] = [catalog.coursesById[id], catalog.lessonsById[id]];
    if (course) learnCourse(course, taught);
    if (!lesson || !sound.has(lesson)) return [];

    learnCards(lesson, catalog, taught);
    const sentences = sentencesOfLesson(lesson, catalog).filter(
      ({ key }) => !checked.has(key),
    );
    for (const { key } of sentences) checked.add(key);
    return [...sentences.map(textOfItem), ...literalTexts(lesson)].flatMap((text) =>
      report(text, lesson, untaughtIn(text.answers[0] ?? '', catalog, taught)),
    );
  });
}

function learnCourse({ pages }: Course, taught: Taught): void {
  const italics = pages.flatMap(spansOf).filter(({ basque }) => basque);
  for (const word of italics.flatMap(({ text }) => normalizedWords(text)))
    taught.words.add(word);
}

function learnCards(lesson: Lesson, catalog: Catalog, taught: Taught): void {
  for (const card of planCards(lesson, catalog).cards) {
    taught.items.add(card.key);
    const { eu } = 'item' in card ? card.item : card.written;
    for (const word of normalizedWords(eu)) taught.words.add(word);
  }
}

function untaughtIn(text: string, catalog: Catalog, taught: Taught): string[] {
  // A tag would pass for a word, and has a warning of its own.
  if (markupIn(text)?.language === 'HTML') return [];

  const known = phrasesOf(text, lexiconOf(catalog)).filter(({ readings }) =>
    readings.some(({ item }) => taught.items.has(item.key)),
  );
  const names = new Set(capitalizedWithin(text).flatMap(normalizedWords));

  const untaught = normalizedWords(text).filter(
    (word, position) =>
      !known.some(({ start, end }) => start <= position && position < end) &&
      !taught.words.has(word) &&
      !names.has(word) &&
      !/^\d/.test(word) &&
      !isCompoundNumber(word) &&
      !analyseAffixedVerb(word).some(({ bare }) => taught.words.has(bare)),
  );
  return unique(untaught);
}

/** Ordinals, and numbers past twenty, are built by rule and have no cards. */
function isCompoundNumber(word: string): boolean {
  const cardinal = /^(.+)garren/.exec(word)?.[1];
  if (cardinal !== undefined) return parseNumber(cardinal) !== undefined;
  return (parseNumber(word.replace(/ta$/, '')) ?? 0) >= 20;
}

function report({ file, at }: BasqueText, lesson: Lesson, untaught: string[]): Finding[] {
  if (untaught.length === 0) return [];
  const message = `cette phrase emploie ${quoteSome(untaught)}, que le parcours n’a pas encore enseigné à la leçon ${quote(lesson.id)}`;
  const fix =
    'présentez ce mot plus tôt, par une carte (avec son "pos") ou en italique dans un cours';
  return [{ severity: 'warning', file, at, message, fix }];
}
