import { belowThousand } from '../basque/numberWords.ts';
import { analysePronoun } from '../basque/pronouns.ts';
import { analyseAffixedVerb } from '../basque/verbAffixes.ts';
import { lazyWordIndex } from '../basque/wordIndex.ts';
import { normalizedWords } from '../text/normalize.ts';
import type { Lexicon } from './lexicon.ts';

/** Whether a noun carries the article. `undefined` where its sentence does not tell. */
export type Definiteness = 'definite' | 'indefinite' | undefined;

/** The words on each side of a noun, nearest first, as far as the punctuation. */
interface Place {
  before: string[];
  after: string[];
}

const PUNCTUATION = /[,.!?…:;]/u;
const QUANTIFIER_BEFORE = /^(zenbat|zenbait|hainbat|edozein)$/;
/** These may also stand alone, or close the phrase before: « Zein giltza da? ». */
const MAYBE_QUANTIFIER_BEFORE = /^(zein|zer|ze|bat|erdi|asko|anitz|aski|nahiko|sobera)$/;
/** These leave a noun bare, unless they go with the verb: « amona asko poztu da ». */
const MAYBE_QUANTIFIER_AFTER =
  /^(asko|anitz|gutx?i|gehi|guzt?i|bakoitz|ugari|nahiko|pixka)/;
/** Giltza gainean is « sur la clé » or « la clé est dessus ». */
const POSTPOSITION =
  /^(gabe|bila|(gain|azpi|ondo|aurre|atze|barru|erdi)e?(an|ra|tik|ko))$/;
const DETERMINERS = new Set([
  'bat',
  'batzuk',
  'hau',
  'hori',
  'hura',
  'hauek',
  'horiek',
  'haiek',
]);
const IN_NOUN_PHRASE = new Set(['noun', 'animate', 'adjective']);

/** A number below a thousand ends in one of these: spelling them all would be slow. */
const findNumeral = lazyWordIndex(() => {
  const upToTwenty = Array.from({ length: 21 }, (_, n) => n);
  const hundreds = Array.from({ length: 9 }, (_, n) => 100 * (n + 1));
  return [...upToTwenty, 40, 60, 80, ...hundreds].flatMap((n) =>
    belowThousand(n).map((word): [string, number] => [word, n]),
  );
});

/** For a noun with a case ending, which closes its phrase: haurrek, zenbat haurrek. */
export function definitenessOfDeclined(noun: string, wordings: string[]): Definiteness {
  const places = placesOf(noun, wordings);
  const verdicts = places.map(({ before }): Definiteness => {
    if (QUANTIFIER_BEFORE.test(before[0] ?? '')) return 'indefinite';
    // A number allows both: bi umek, « deux enfants », bi umeek, « les deux enfants ».
    return mayBeCounted(before, places) ? undefined : 'definite';
  });
  return agreedBy(verdicts);
}

/** For a noun whose own -a may hide the article: giltza, giltza bat, hiru giltza. */
export function definitenessOfStem(
  noun: string,
  wordings: string[],
  lexicon: Lexicon,
): Definiteness {
  const places = placesOf(noun, wordings);
  const verdicts = places.map(({ before, after }): Definiteness => {
    if (isCounted(before) || startsWithDeterminer(after, lexicon)) return 'indefinite';
    if (mayBeCounted(before, places)) return undefined;

    const [next] = after;
    const endsPhrase =
      next === undefined ||
      !mayContinuePhrase(next, lexicon) ||
      isMovable(next, 'after', places);
    return endsPhrase ? 'definite' : undefined;
  });
  return agreedBy(verdicts);
}

/** A swap holds wherever the word stands, in every wording. */
function agreedBy(verdicts: Definiteness[]): Definiteness {
  return verdicts.every((verdict) => verdict === verdicts[0]) ? verdicts[0] : undefined;
}

function placesOf(noun: string, wordings: string[]): Place[] {
  const length = noun.split(' ').length;
  const clauses = wordings.flatMap((wording) => wording.split(PUNCTUATION));
  return clauses.map(normalizedWords).flatMap((words) =>
    words.flatMap((_, start) => {
      const end = start + length;
      if (words.slice(start, end).join(' ') !== noun) return [];
      return { before: words.slice(0, start).toReversed(), after: words.slice(end) };
    }),
  );
}

/** A word that some wording moves away from the noun is no part of its phrase. */
function isMovable(word: string, side: keyof Place, places: Place[]): boolean {
  return places.some((place) => {
    const isInClause = place.before.includes(word) || place.after.includes(word);
    return isInClause && place[side][0] !== word;
  });
}

function isCounted([previous = '']: string[]): boolean {
  return QUANTIFIER_BEFORE.test(previous) || (previous !== 'bat' && isNumber(previous));
}

function mayBeCounted(before: string[], places: Place[]): boolean {
  if (isCounted(before)) return true;

  const [previous = '', ...earlier] = before;
  // A measure may stand between the number and the noun: bi kilo patata.
  const isInDoubt = MAYBE_QUANTIFIER_BEFORE.test(previous) || isCounted(earlier);
  return isInDoubt && !isMovable(previous, 'before', places);
}

function isNumber(word: string): boolean {
  return /^(\d+|mila|milioi)$/.test(word) || findNumeral(word).length > 0;
}

/** Bare adjectives may come first: zapata beltz horiek. */
function startsWithDeterminer(after: string[], lexicon: Lexicon): boolean {
  const isDeterminer = (word: string): boolean =>
    analysePronoun(word).some(({ lemma }) => DETERMINERS.has(lemma));
  const isBareAdjective = (word: string): boolean =>
    lexicon
      .read(word)
      .some(
        ({ item, inflection }) => item.pos === 'adjective' && inflection.kind === 'plain',
      );

  const first = after.find((word) => isDeterminer(word) || !isBareAdjective(word));
  return first !== undefined && isDeterminer(first);
}

/** Tortilla hotza is « l’omelette froide » or « l’omelette est froide ». */
function mayContinuePhrase(word: string, lexicon: Lexicon): boolean {
  if (MAYBE_QUANTIFIER_AFTER.test(word) || POSTPOSITION.test(word)) return true;
  if (isNumber(word)) return true;
  if (analyseAffixedVerb(word).length > 0) return false;

  const readings = lexicon.read(word);
  const isUnknown = readings.length === 0;
  return isUnknown || readings.some(({ item }) => IN_NOUN_PHRASE.has(item.pos ?? ''));
}
