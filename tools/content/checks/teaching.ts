import { itemsOfLine } from '../../../src/engine/catalog/contents.ts';
import type { Catalog, Lesson } from '../../../src/engine/catalog/types.ts';
import {
  DEFAULT_COUNT,
  isCardLine,
  isPresentedBefore,
  planCards,
  type Card,
} from '../../../src/engine/lesson/cards.ts';
import { MAX_COUNT } from '../../../src/engine/schema/lesson.ts';
import type { Finding } from '../finding.ts';
import { quoteSome } from '../french.ts';
import type { Folder } from '../read/folder.ts';
import { pathWithKnownCards } from './knownPath.ts';
import { soundLessons } from './soundLessons.ts';

export function checkCardsComeFirst(folder: Folder): Finding[] {
  const { catalog } = folder;
  return lessonsOnPath(folder).flatMap((lesson) =>
    lesson.calls.some(isCardLine)
      ? linesNeverDrawn(lesson, catalog)
      : wordsAskedTooSoon(lesson, catalog),
  );
}

export function checkRoomForCards(folder: Folder): Finding[] {
  return lessonsOnPath(folder).flatMap((lesson): Finding[] => {
    const { file, count = DEFAULT_COUNT } = lesson;
    const { leftOut, neededCount } = planCards(lesson, folder.catalog);
    if (neededCount <= count) return [];

    const loss =
      leftOut.length > 0
        ? `présenter ${quoteSome(leftOut.map(basqueOf))}`
        : 'une question';
    const message = `"count" (${count}) est trop petit\u00a0: il ne reste pas de place pour ${loss}`;
    const split = 'répartissez les mots sur plusieurs leçons avec "from" et "to"';
    const fix =
      neededCount > MAX_COUNT ? split : `écrivez "count": ${neededCount}, ou ${split}`;
    return [{ severity: 'warning', file, at: ['count'], message, fix }];
  });
}

function lessonsOnPath(folder: Folder): Lesson[] {
  const path = new Set(pathWithKnownCards(folder));
  return soundLessons(folder).filter(({ id }) => path.has(id));
}

function wordsAskedTooSoon({ id, file, calls }: Lesson, catalog: Catalog): Finding[] {
  const reported = new Set<string>();
  return calls.flatMap((line, index): Finding[] => {
    const unseen = itemsOfLine(line, catalog)
      .filter(({ kind, key }) => kind === 'word' && !reported.has(key))
      .filter((word) => !isPresentedBefore(word, id, catalog));
    if (unseen.length === 0) return [];

    for (const { key } of unseen) reported.add(key);
    const words = quoteSome(unseen.map(({ eu }) => eu));
    const message = `cette ligne demande ${words} avant toute carte de présentation`;
    const fix = 'ajoutez une ligne "new_word_card", ici ou dans une leçon précédente';
    return [{ severity: 'warning', file, at: ['calls', index], message, fix }];
  });
}

/** A lesson with cards asks only about what has had one, which may silence a whole line. */
function linesNeverDrawn(lesson: Lesson, catalog: Catalog): Finding[] {
  const { id, file, calls } = lesson;
  const { cards, leftOut } = planCards(lesson, catalog);
  const keys = new Set([...cards, ...leftOut].map(({ key }) => key));

  return calls.flatMap((line, index): Finding[] => {
    const items = isCardLine(line) ? [] : itemsOfLine(line, catalog);
    const isDrawn = items.some(
      (item) => keys.has(item.key) || isPresentedBefore(item, id, catalog),
    );
    if (isDrawn || items.length === 0) return [];

    const texts = quoteSome(items.map(({ eu }) => eu));
    const message = `cette ligne ne sera jamais tirée\u00a0: aucune carte ne présente ${texts}`;
    const fix =
      'ajoutez leur ligne "new_word_card", ou déplacez-la dans une leçon sans cartes';
    return [{ severity: 'warning', file, at: ['calls', index], message, fix }];
  });
}

function basqueOf(card: Card): string {
  return 'item' in card ? card.item.eu : card.written.eu;
}
