import { expect, it } from 'vitest';
import { visibleItems } from '../engine/catalog/contents.ts';
import { formsOf, lexiconOf } from '../engine/vocabulary/lexicon.ts';
import { catalog } from './index.ts';

it('finds every word of the course again from each of its forms', () => {
  const { read } = lexiconOf(catalog);
  const lost = visibleItems(catalog)
    .filter(({ kind }) => kind === 'word')
    .flatMap((item) => formsOf(item))
    .filter(({ form, item, headword }) => {
      const readings = read(form);
      // A synonym's form gives way to a word that is taught with that spelling.
      if (headword !== item.eu) return readings.length === 0;
      return !readings.some((reading) => reading.item === item);
    });

  expect(lost.map(({ form, headword }) => `${headword}: ${form}`)).toEqual([]);
});
