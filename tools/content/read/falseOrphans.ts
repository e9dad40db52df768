import { TREE_FILE } from '../../../src/engine/catalog/references.ts';
import { idOfFile } from '../../../src/engine/catalog/registry.ts';
import type { Problem } from '../../../src/engine/catalog/types.ts';
import type { ReadFile } from './file.ts';
import { roleOf } from './layout.ts';

/** Drops the orphans that a faulty file may name, in the part that could not be read. */
export function withoutFalseOrphans(
  problems: Problem[],
  sources: Map<string, ReadFile<unknown>>,
): Problem[] {
  const faulty = [...sources].filter(([, { content }]) => content === null);

  const mayBeNamed = (orphan: string): boolean =>
    faulty.some(
      ([file, { text }]) =>
        canLeadTo(file, orphan) &&
        // A file that could not even be decoded has no text, and may name anything.
        (text === '' || text.includes(idOfFile(orphan))),
    );
  return problems.filter(({ file, isOrphan }) => !isOrphan || !mayBeNamed(file));
}

function canLeadTo(file: string, target: string): boolean {
  if (roleOf(target) !== 'groups') return file === TREE_FILE;
  return file !== target && (roleOf(file) === 'lessons' || roleOf(file) === 'groups');
}
