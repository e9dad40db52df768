import { uniqueBy } from '../../../src/engine/collections.ts';
import { quote, wordsOf } from '../../../src/engine/text/words.ts';
import type { Finding } from '../finding.ts';
import { markupIn } from '../markup.ts';
import type { Folder } from '../read/folder.ts';
import { EXCEPTIONS_FILE } from '../read/layout.ts';
import { loadDictionaries, type Dictionaries } from './dictionaries.ts';
import { passagesByFile, type Passage } from './passages.ts';
import { Speller } from './Speller.ts';

/** Hunspell takes up to a quarter of a second over each. */
const MAX_SUGGESTIONS = 10;

/** `-ren`, `-(e)k`, `ba-`: pieces of words, which no dictionary lists. */
const AFFIX = /(?<![\p{L}\p{N}])(?:[-‑][\p{L}()\-‑]+|\p{L}+[-‑](?![\p{L}\p{N}]))/gu;
/** How a word sounds, as in [kaïcho]. */
const PRONUNCIATION = /\[[^[\]]*\]/g;
const LETTER_OR_DIGRAPH =
  /^(\p{L}|t[stxz]|tch|dd|ll|rr|i[ln]|[aeo]i|[ae]u|[cs]h|g[nu]|qu|ss)$/iu;

const DICTIONARY_NAMES = {
  eu: 'du dictionnaire basque (Xuxen)',
  fr: 'du dictionnaire français',
  either: 'des dictionnaires français et basque',
};

interface Misspelling extends Passage {
  file: string;
  word: string;
}

/** Warns once a file about each word that the dictionaries do not know. */
export async function checkSpelling(folder: Folder): Promise<Finding[]> {
  // Without its exceptions, every word that they excuse would be reported.
  if (folder.sources.get(EXCEPTIONS_FILE)?.content === null) return [];

  const dictionaries = await loadDictionaries();
  const speller = new Speller(dictionaries, folder);

  const misspellings = passagesByFile(folder.files).flatMap(([file, passages]) => {
    const unknown = passages.flatMap((passage) =>
      wordsToCheck(passage, file)
        .filter((word) => !speller.accepts(word, passage.tongue))
        .map((word): Misspelling => ({ ...passage, file, word })),
    );
    // The pieces of a tag are not words, and in a JSON file it has a warning of its own.
    const words = unknown.filter(
      ({ text }) => isCourseText(file) || markupIn(text)?.language !== 'HTML',
    );
    return uniqueBy(words, ({ word }) => word);
  });

  const warnings = misspellings.map((misspelling, index): Finding => {
    const { file, at, word, tongue } = misspelling;
    return {
      severity: 'warning',
      file,
      at,
      line: isCourseText(file)
        ? lineOfWord(word, folder.sources.get(file)?.text)
        : undefined,
      message: `orthographe\u00a0: ${quote(word)} est inconnu ${DICTIONARY_NAMES[tongue]}`,
      fix: fixFor(misspelling, dictionaries, index < MAX_SUGGESTIONS),
    };
  });
  return [...warnings, ...staleExceptions(speller, folder)];
}

function isCourseText(file: string): boolean {
  return file.endsWith('.md');
}

function wordsToCheck({ text, tongue }: Passage, file: string): string[] {
  const isExplanation = isCourseText(file) || tongue === 'either';
  const words = new Set(
    wordsOf(
      isExplanation ? text.replace(PRONUNCIATION, ' ').replace(AFFIX, ' ') : text,
    ).map((word) => word.text),
  );
  return [...words].filter(
    (word) => !/\d/.test(word) && !(isExplanation && LETTER_OR_DIGRAPH.test(word)),
  );
}

function lineOfWord(word: string, markdown = ''): number {
  const index = markdown
    .split('\n')
    .findIndex((line) =>
      wordsOf(line.replaceAll('*', '')).some(({ text }) => text === word),
    );
  return Math.max(index, 0) + 1;
}

function fixFor(
  { file, word, tongue }: Misspelling,
  dictionaries: Dictionaries,
  shouldSuggest: boolean,
): string {
  if (isCourseText(file) && tongue === 'fr' && dictionaries.eu.spell(word)) {
    return 'si c’est du basque, mettez-le en *italique*';
  }
  const dictionary = dictionaries[tongue === 'eu' ? 'eu' : 'fr'];
  const likely = shouldSuggest ? dictionary.suggest(word).slice(0, 3).join(', ') : '';
  const correction =
    likely === '' ? 'corrigez-le' : `vouliez-vous dire ${likely}\u00a0? Corrigez-le`;
  return `${correction} ou, s’il est juste, ajoutez-le à ${EXCEPTIONS_FILE}`;
}

function staleExceptions(speller: Speller, { sources }: Folder): Finding[] {
  // A file that could not be read may be the one that needs the exception.
  if ([...sources.values()].some(({ content }) => content === null)) return [];

  return speller.unusedExceptions().map(({ language, word }) => ({
    severity: 'warning',
    file: EXCEPTIONS_FILE,
    at: [language, word],
    message: `l’exception ${quote(word)} ne sert à rien`,
    fix: 'retirez-la',
  }));
}
