import { kindOfId } from '../../../src/engine/catalog/outline.ts';
import { entriesOfTree, TREE_FILE } from '../../../src/engine/catalog/references.ts';
import { unique } from '../../../src/engine/collections.ts';
import { isCardLine } from '../../../src/engine/lesson/cards.ts';
import type { Folder } from '../read/folder.ts';
import { soundLessons } from './soundLessons.ts';

/*
 * A file that cannot be read may be the one that teaches a word. Past it, nobody can say
 * what the learner has met, so the checks on teaching order stop there.
 */

/** The visible nodes, in order, up to the first whose cards are unknown. */
export function pathWithKnownCards(folder: Folder): string[] {
  const sound = new Set(soundLessons(folder));

  return upTo(visibleNodes(folder), (id) => {
    const lesson = folder.catalog.lessonsById[id];
    if (!lesson) return kindOfId(id) !== 'course';
    return !sound.has(lesson) && lesson.calls.some(isCardLine);
  });
}

/** The same, up to the first unread course as well: its italics teach words too. */
export function pathWithKnownWords(folder: Folder): string[] {
  return upTo(
    pathWithKnownCards(folder),
    (id) => kindOfId(id) === 'course' && !(id in folder.catalog.coursesById),
  );
}

/** Read from the tree, since the outline leaves unread nodes out. */
function visibleNodes({ files, sources, isDraft }: Folder): string[] {
  const faults = sources.get(TREE_FILE)?.faults ?? [];
  if (faults.some(({ at }) => !isDraft({ file: TREE_FILE, at }))) return [];

  const visible = entriesOfTree(files.tree).nodes.filter((node) => !node.isDraft);
  return unique(visible.map(({ id }) => id));
}

function upTo(ids: string[], isGap: (id: string) => boolean): string[] {
  const gap = ids.findIndex(isGap);
  return gap < 0 ? ids : ids.slice(0, gap);
}
