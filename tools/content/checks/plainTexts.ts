import { TREE_FILE } from '../../../src/engine/catalog/references.ts';
import { quote } from '../../../src/engine/text/words.ts';
import type { Finding } from '../finding.ts';
import { markupIn, type Markup } from '../markup.ts';
import type { Folder } from '../read/folder.ts';

interface PlacedText {
  at: Finding['at'];
  text: string;
}

/** What these keys hold names something, and is never shown. */
const NAMING_KEYS = new Set(['$schema', 'id', 'groups', 'lessons']);

const FIXES: Record<Markup['language'], string> = {
  HTML: 'retirez les balises, et tapez les caractères eux-mêmes plutôt que leur code',
  Markdown: 'retirez ces marques\u00a0: seul le .md d’un cours se met en forme',
};

/** The texts of a JSON file are shown as they are, formatting marks included. */
export function checkPlainTexts({ files }: Folder): Finding[] {
  const { tree, groups, lessons, courses } = files;
  const jsonFiles = { [TREE_FILE]: tree, ...groups, ...lessons, ...courses };

  return Object.entries(jsonFiles).flatMap(([file, content]) =>
    textsIn(content, []).flatMap(({ at, text }): Finding[] => {
      const markup = markupIn(text);
      if (!markup) return [];

      const { language, sample } = markup;
      const message = `ce texte contient du ${language}\u00a0: l’élève verrait ${quote(sample)} tel quel`;
      return [{ severity: 'warning', file, at, message, fix: FIXES[language] }];
    }),
  );
}

function textsIn(value: unknown, at: Finding['at']): PlacedText[] {
  if (typeof value === 'string') return [{ at, text: value }];
  if (typeof value !== 'object' || value === null) return [];
  if (Array.isArray(value)) {
    return value.flatMap((entry: unknown, index) => textsIn(entry, [...at, index]));
  }

  // The keys of "forms" are Basque words, shown like any other.
  const showsKeys = at.at(-1) === 'forms';
  return Object.entries(value).flatMap(([key, entry]: [string, unknown]) => {
    const place = [...at, key];
    if (showsKeys) return [{ at: place, text: key }, ...textsIn(entry, place)];
    return NAMING_KEYS.has(key) ? [] : textsIn(entry, place);
  });
}
