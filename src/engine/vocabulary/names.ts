import { visibleItems } from '../catalog/contents.ts';
import type { Catalog } from '../catalog/types.ts';
import { memoize } from '../collections.ts';
import { isCapitalized, wordsOf } from '../text/words.ts';
import { lexiconOf } from './lexicon.ts';

const INNER_CAPITAL = /.\p{Lu}/su;

/** The words that a text capitalises although they open no sentence. */
export function capitalizedWithin(text: string): string[] {
  // The whole course comes through here, and most of it has none.
  if (!INNER_CAPITAL.test(text)) return [];
  return wordsOf(text)
    .filter((word) => !word.opensSentence && isCapitalized(word.text))
    .map((word) => word.text);
}

const namesInContent = memoize(
  (catalog: Catalog): ReadonlySet<string> =>
    new Set(
      visibleItems(catalog).flatMap(({ fr, eu, pos }) =>
        pos === 'name' || pos === 'place'
          ? wordsOf(`${fr} ${eu}`).map((word) => word.text)
          : [...capitalizedWithin(fr), ...capitalizedWithin(eu)],
      ),
    ),
);

/** Whether a word, in either language, has a capital that it keeps inside a sentence. */
export function isName(word: string, catalog: Catalog): boolean {
  if (!isCapitalized(word)) return false;
  if (namesInContent(catalog).has(word)) return true;

  const readings = lexiconOf(catalog).read(word);
  return readings.length > 0 && readings.every(({ form }) => isCapitalized(form));
}
