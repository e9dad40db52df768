import { join } from 'node:path';
import type { z } from 'zod';
import { buildCatalog } from '../../../src/engine/catalog/buildCatalog.ts';
import { TREE_FILE } from '../../../src/engine/catalog/references.ts';
import type { Catalog, ContentFiles, Files } from '../../../src/engine/catalog/types.ts';
import { courseSchema } from '../../../src/engine/schema/course.ts';
import { groupSchema } from '../../../src/engine/schema/group.ts';
import { lessonSchema } from '../../../src/engine/schema/lesson.ts';
import { treeSchema } from '../../../src/engine/schema/tree.ts';
import { AuthorError } from '../AuthorError.ts';
import type { Finding } from '../finding.ts';
import { exceptionsSchema, type Exceptions } from '../spelling/exceptions.ts';
import { withoutFalseOrphans } from './falseOrphans.ts';
import { readCourseText, readJsonFile, type ReadFile } from './file.ts';
import {
  EXCEPTIONS_FILE,
  fileIn,
  isFolder,
  listFiles,
  NUMBER_GROUP,
  roleOf,
} from './layout.ts';
import { groupSketch, lessonSketch, treeSketch } from './sketches.ts';

/** A content folder, read as far as its faults allow. */
export interface Folder {
  dir: string;
  /** Every file in it, content or not. */
  names: string[];
  sources: Map<string, ReadFile<unknown>>;
  files: ContentFiles;
  catalog: Catalog;
  exceptions: Exceptions;
  /** Faults of syntax, shape and reference. */
  findings: Finding[];
  isDraft: (place: Pick<Finding, 'file' | 'at'>) => boolean;
}

export function readFolder(dir: string): Folder {
  if (!isFolder(dir)) {
    throw new AuthorError(`dossier de contenu introuvable\u00a0: ${dir}`);
  }
  const paths = new Map(listFiles(dir).map((path) => [fileIn(dir, path), path]));
  const names = [...paths.keys()].sort();
  const sources = new Map<string, ReadFile<unknown>>();

  function readAll<T>(
    role: keyof ContentFiles,
    read: (path: string) => ReadFile<T>,
  ): Files<T> {
    const files: Files<T> = {};
    for (const name of names.filter((name) => roleOf(name) === role)) {
      const source = read(paths.get(name) ?? name);
      sources.set(name, source);
      files[name] = source.content;
    }
    return files;
  }

  function sketchFaulty<T>(files: Files<T>, sketch: z.ZodType<T>): Files<T> {
    const entries = Object.entries(files).map(([name, content]): [string, T] => [
      name,
      content ?? sketch.parse(sources.get(name)?.value),
    ]);
    return Object.fromEntries(entries);
  }

  const tree = readJsonFile(join(dir, TREE_FILE), treeSchema);
  sources.set(TREE_FILE, tree);
  const files: ContentFiles = {
    tree: tree.content ?? treeSketch.parse(tree.value),
    groups: readAll('groups', (path) => readJsonFile(path, groupSchema)),
    lessons: readAll('lessons', (path) => readJsonFile(path, lessonSchema)),
    courses: readAll('courses', (path) => readJsonFile(path, courseSchema)),
    courseTexts: readAll('courseTexts', readCourseText),
  };

  const listed = paths.has(EXCEPTIONS_FILE)
    ? readJsonFile(join(dir, EXCEPTIONS_FILE), exceptionsSchema)
    : undefined;
  if (listed) sources.set(EXCEPTIONS_FILE, listed);

  const faults = [...sources].flatMap(([file, source]) =>
    source.faults.map((fault): Finding => ({ ...fault, file, severity: 'error' })),
  );
  const built = buildCatalog(files);
  const { problems, isDraft } =
    faults.length === 0
      ? built
      : buildCatalog({
          ...files,
          groups: sketchFaulty(files.groups, groupSketch),
          lessons: sketchFaulty(files.lessons, lessonSketch),
        });

  // Without a tree, every file would look like an orphan.
  const hasTree = tree.content !== null || files.tree.chapters.length > 0;
  const references = problems.filter(({ severity }) => hasTree || severity === 'error');
  const findings = [...faults, ...withoutFalseOrphans(references, sources)];
  return {
    dir,
    names,
    sources,
    files,
    catalog: built.catalog,
    exceptions: listed?.content ?? {},
    findings,
    // The generator needs its two groups even when no visible lesson teaches them.
    isDraft: (place) => isDraft(place) && !NUMBER_GROUP.test(place.file),
  };
}
