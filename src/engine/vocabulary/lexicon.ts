import { degreeStems } from '../basque/adjectives.ts';
import { pronounForms } from '../basque/pronouns.ts';
import { visibleItems } from '../catalog/contents.ts';
import type { Catalog, Item } from '../catalog/types.ts';
import { addTo, groupBy, memoize, unique } from '../collections.ts';
import { normalize, normalizedWords } from '../text/normalize.ts';
import { inflect, type InflectedForm } from './inflect.ts';
import { writtenAnswers } from './written.ts';

export const LONGEST_PHRASE = 4;

/** One way to understand a Basque word: as a form of one of the course's words. */
export interface Reading extends InflectedForm {
  item: Item;
  /** The item's Basque, or the synonym that this is a form of. */
  headword: string;
}

export interface Lexicon {
  /** The readings of a word or a set phrase. */
  read: (text: string) => Reading[];
}

export const formsOf = memoize((item: Item): Reading[] => [
  ...writtenAnswers(item, 'eu').flatMap((headword) =>
    inflect(item, headword).map((form) => ({ ...form, item, headword })),
  ),
  ...Object.entries(item.forms ?? {}).map(([form, meaning]): Reading => ({
    form,
    inflection: { kind: 'listed', meaning },
    item,
    headword: item.eu,
  })),
]);

/**
 * The course has tens of thousands of inflected forms, too many to list on a phone. Words
 * are shelved by how their forms start, and a word is inflected when first looked at.
 */
export const lexiconOf = memoize((catalog: Catalog): Lexicon => {
  const shelves = new Map<string, Item[]>();
  for (const item of visibleItems(catalog)) {
    if (item.kind !== 'word') continue;
    const labels = stemsOf(item).map((stem) => labelOf(stem, item));
    for (const label of unique(labels)) addTo(shelves, label, item);
  }

  const lookUp = (form: string): Reading[] => {
    const labels = Array.from(form, (_, index) => form.slice(0, index + 1));
    const candidates = unique(labels.flatMap((label) => shelves.get(label) ?? []));
    const readings = candidates.flatMap((item) => readingsByForm(item).get(form) ?? []);
    // Baso is taught as « forêt »: that it is also accepted for « verre » comes second.
    const taught = readings.filter(({ item, headword }) => headword === item.eu);
    return taught.length > 0 ? taught : readings;
  };

  const found = new Map<string, Reading[]>();
  const read = (text: string): Reading[] => {
    const readings = found.get(text) ?? lookUp(normalize(text));
    found.set(text, readings);
    return readings;
  };
  return { read };
});

const readingsByForm = memoize((item: Item) =>
  groupBy(formsOf(item), ({ form }) => normalize(form)),
);

/** The stems whose first letters every form of an item keeps. */
function stemsOf(item: Item): string[] {
  const irregularStems = (headword: string): string[] => [
    ...pronounForms(headword).map(({ form }) => form),
    ...(item.pos === 'adjective' ? degreeStems(headword) : []).map(({ stem }) => stem),
  ];
  return [
    ...writtenAnswers(item, 'eu').flatMap((headword) => [
      headword,
      ...irregularStems(headword),
    ]),
    ...Object.keys(item.forms ?? {}),
  ];
}

function labelOf(stem: string, item: Item): string {
  const word = normalize(stem);
  return word.slice(0, Math.max(1, word.length - changingLetters(word, item)));
}

/** How far back an ending may reach: utzi gives uzten, oporrak oporren, neska neskek. */
function changingLetters(word: string, { pos }: Item): number {
  // Nahi izan gives nahiko.
  if (pos === 'verb') return / (izan|ukan)$/.test(word) ? 5 : 3;
  if (word.endsWith('ak')) return 2;
  return word.endsWith('a') ? 1 : 0;
}

export interface Phrase {
  /** Positions among the normalised words of the text; `end` is excluded. */
  start: number;
  end: number;
  readings: Reading[];
}

/** Every word or run of words in a text that the lexicon knows. They may overlap. */
export function phrasesOf(text: string, lexicon: Lexicon): Phrase[] {
  const words = normalizedWords(text);
  return words.flatMap((_, start) => {
    const lengths = Math.min(LONGEST_PHRASE, words.length - start);
    return Array.from({ length: lengths }, (_, extra) => {
      const end = start + extra + 1;
      return { start, end, readings: lexicon.read(words.slice(start, end).join(' ')) };
    }).filter(({ readings }) => readings.length > 0);
  });
}
