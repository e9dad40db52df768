import type { GrammaticalNumber } from '../basque/grammar.ts';
import type { Catalog, Item } from '../catalog/types.ts';
import { groupBy } from '../collections.ts';
import type { Swap } from '../grading/swaps.ts';
import { normalize } from '../text/normalize.ts';
import { answersOf } from './answers.ts';
import {
  definitenessOfDeclined,
  definitenessOfStem,
  type Definiteness,
} from './definiteness.ts';
import type { Inflection } from './inflect.ts';
import { formsOf, lexiconOf, type Reading } from './lexicon.ts';
import { numberOf } from './numerals.ts';

const FOR_A_PERSON = /..gan(a(ko|ino|ntz)?|dik)?$/;
/** These need no article, like a first name: amatxi, amatxiren etxea. */
const USED_AS_NAMES = new Set(['amatxi', 'aitatxi']);

/** The same case or aspect of a synonym: erraten for esaten, erranen for esango. */
export function basqueSwaps(
  sentence: Item,
  readings: Reading[],
  catalog: Catalog,
): Swap[] {
  const byWord = groupBy(readings, ({ item, form }) => `${item.key}|${form}`);
  return [...byWord.values()].flatMap((ofWord) => {
    const meant = normalize(ofWord[0]?.form ?? '');
    const declined = ofWord.filter(isDeclinedNoun);
    const synonyms =
      declined.length > 1
        ? synonymsInContext(meant, declined, sentence, catalog)
        : withoutRadical(ofWord).flatMap(synonymsOf);
    return synonyms.map(({ form }): Swap => [normalize(form), meant]);
  });
}

/** Giltza is both gako and gakoa: a synonym must fit every reading that context leaves. */
function synonymsInContext(
  noun: string,
  readings: Reading[],
  sentence: Item,
  catalog: Catalog,
): Reading[] {
  const choices = readings.map((reading) => ({
    isIndefinite: grammaticalNumberOf(reading) === 'indefinite',
    synonyms: synonymsOf(reading),
  }));
  // Most words have no synonym, and their sentence need not be read.
  if (choices.every(({ synonyms }) => synonyms.length === 0)) return [];

  const definiteness = definitenessIn(sentence, noun, readings, catalog);
  const possible = choices.filter(({ isIndefinite }) =>
    isIndefinite ? definiteness !== 'definite' : definiteness !== 'indefinite',
  );
  const fitsAll = ({ form }: Reading): boolean =>
    possible.every(({ synonyms }) => synonyms.some((other) => other.form === form));

  return [
    ...possible.flatMap(({ synonyms }) => synonyms).filter(fitsAll),
    ...choices.flatMap(({ synonyms }) => synonyms).filter(isSaidLikeAName),
  ];
}

function definitenessIn(
  sentence: Item,
  noun: string,
  readings: Reading[],
  catalog: Catalog,
): Definiteness {
  // A means needs no quantifier to go without the article: hegazkinez, « en avion ».
  const isInstrumental = readings.some(
    ({ inflection }) => inflection.kind === 'case' && inflection.case === 'instrumental',
  );
  if (isInstrumental) return undefined;

  const wordings = answersOf(sentence, 'eu', catalog);
  return readings.some(({ form, headword }) => form === headword)
    ? definitenessOfStem(noun, wordings, lexiconOf(catalog))
    : definitenessOfDeclined(noun, wordings);
}

function isSaidLikeAName(synonym: Reading): boolean {
  return (
    USED_AS_NAMES.has(synonym.headword) && grammaticalNumberOf(synonym) === 'indefinite'
  );
}

function isDeclinedNoun(reading: Reading): boolean {
  const { pos } = reading.item;
  const isCommon = pos === 'noun' || pos === 'animate' || pos === 'adjective';
  return isCommon && grammaticalNumberOf(reading) !== undefined;
}

function grammaticalNumberOf({ inflection }: Reading): GrammaticalNumber | undefined {
  return 'number' in inflection ? inflection.number : undefined;
}

/** Ireki is a participle and a radical, but « zabal dut » is no Basque. */
function withoutRadical(readings: Reading[]): Reading[] {
  const others = readings.filter(
    ({ inflection }) => inflection.kind !== 'aspect' || inflection.aspect !== 'radical',
  );
  return others.length > 0 ? others : readings;
}

function synonymsOf(reading: Reading): Reading[] {
  const { item, form, inflection } = reading;
  if (item.pos === undefined && numberOf(item) === undefined) return [];
  if (inflection.kind === 'listed' && !inflection.number) return [];

  return formsOf(item).filter(
    (other) => other.form !== form && canStandFor(other, reading),
  );
}

function canStandFor(other: Reading, reading: Reading): boolean {
  if (roleOf(other.inflection) !== roleOf(reading.inflection)) return false;
  // Biga and bata stand alone, never beside a noun.
  if (other.headword === 'biga' || other.headword === 'bat') return false;
  if (reading.form === 'biga') return other.form === 'bi';
  // Honetan is said of a thing, honengan of a person.
  return FOR_A_PERSON.test(other.form) === FOR_A_PERSON.test(reading.form);
}

function roleOf(inflection: Inflection): string {
  if (inflection.kind === 'case') {
    return [
      inflection.case,
      inflection.number,
      inflection.degree,
      inflection.article,
    ].join();
  }
  if (inflection.kind === 'listed') return `${inflection.meaning} ${inflection.number}`;
  if (inflection.kind === 'plain') return inflection.kind;
  // Both futures say the same thing; the endings of verbal nouns do not.
  const { aspect, ending } = inflection;
  return aspect === 'future' ? aspect : `${aspect} ${ending.replace(/^tz?|^d/, '')}`;
}
