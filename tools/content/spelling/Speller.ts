import { LANGUAGES, type Language } from '../../../src/engine/text/language.ts';
import { isCapitalized, wordsOf } from '../../../src/engine/text/words.ts';
import type { Folder } from '../read/folder.ts';
import type { Dictionaries } from './dictionaries.ts';
import type { Tongue } from './passages.ts';

const ELISION = /^\p{L}+['’]/u;
/** Names that Xuxen declines: an ending that suits one of them suits another name. */
const MODEL_NAMES = ['Maite', 'Jon', 'Baiona', 'Paris'];

/** Says whether a word is right: by a dictionary, as a name, or as a listed exception. */
export class Speller {
  readonly #dictionaries: Dictionaries;
  readonly #names: Set<string>;
  readonly #exceptions: { language: Language; word: string; isUsed: boolean }[];
  readonly #verdicts = new Map<string, boolean>();

  constructor(dictionaries: Dictionaries, folder: Folder) {
    this.#dictionaries = dictionaries;
    this.#names = namesIn(folder);
    this.#exceptions = LANGUAGES.flatMap((language) =>
      Object.keys(folder.exceptions[language] ?? {}).map((word) => ({
        language,
        word,
        isUsed: false,
      })),
    );
  }

  accepts(word: string, tongue: Tongue): boolean {
    const key = `${tongue} ${word}`;
    const languages = tongue === 'either' ? LANGUAGES : [tongue];
    const verdict =
      this.#verdicts.get(key) ??
      (languages.some((language) => this.#knows(word, language)) ||
        (tongue === 'either' && this.#knows(word.replace(ELISION, ''), 'eu')) ||
        languages.some((language) => this.#excuses(word, language)));
    this.#verdicts.set(key, verdict);
    return verdict;
  }

  unusedExceptions(): { language: Language; word: string }[] {
    return this.#exceptions.filter(({ isUsed }) => !isUsed);
  }

  #knows(word: string, language: Language): boolean {
    const { fr, eu } = this.#dictionaries;
    if (language === 'eu') return eu.spell(word) || this.#isDeclinedName(word);

    // French sentences are full of Basque first names and villages, which Xuxen has.
    const bare = word.replace(ELISION, '');
    return (
      fr.spell(word) || this.#names.has(bare) || (isCapitalized(bare) && eu.spell(bare))
    );
  }

  #isDeclinedName(word: string): boolean {
    for (let length = word.length; length > 0; length--) {
      if (!this.#names.has(word.slice(0, length))) continue;
      const ending = word.slice(length);
      if (MODEL_NAMES.some((model) => this.#dictionaries.eu.spell(model + ending)))
        return true;
    }
    return false;
  }

  #excuses(word: string, language: Language): boolean {
    const spellings = [word, word.replace(ELISION, '')].map((text) => text.toLowerCase());
    const exception = this.#exceptions.find(
      (entry) =>
        entry.language === language && spellings.includes(entry.word.toLowerCase()),
    );
    if (exception) exception.isUsed = true;
    return exception !== undefined;
  }
}

function namesIn({ files, sources }: Folder): Set<string> {
  const { groups, lessons } = files;
  const declared = Object.values(groups)
    .flatMap((group) => group?.items ?? [])
    .filter(({ pos }) => pos === 'name' || pos === 'place')
    .flatMap(({ fr, eu, frAlso = [], euAlso = [] }) => [fr, eu, ...frAlso, ...euAlso]);
  const speakers = Object.values(lessons)
    .flatMap((lesson) => lesson?.calls ?? [])
    .flatMap((line) =>
      line.kind === 'literal' && line.type === 'dialogue' ? line.payload.turns : [],
    )
    .map(({ speaker }) => speaker);
  // In a group or a lesson that could not be read, any word may be a declared name.
  const unread = Object.entries({ ...groups, ...lessons })
    .filter(([, content]) => content === null)
    .map(([file]) => sources.get(file)?.text ?? '');

  const words = [...declared, ...speakers, ...unread]
    .flatMap(wordsOf)
    .map(({ text }) => text);
  return new Set(words.filter(isCapitalized));
}
