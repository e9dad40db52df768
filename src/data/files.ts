import type { CoursePage } from '../engine/catalog/coursePages.ts';
import type { ContentFiles, Files } from '../engine/catalog/types.ts';
import type { Steps } from '../engine/Gradual.ts';
import type { CourseFile } from '../engine/schema/course.ts';
import type { GroupFile } from '../engine/schema/group.ts';
import type { LessonFile } from '../engine/schema/lesson.ts';
import type { TreeFile } from '../engine/schema/tree.ts';

/** What tools/vite/content.ts makes of a file imported with `?content`. */
export type Loaded = [file: string, json: string];

const trees = import.meta.glob<Loaded>('#content/tree.json', {
  eager: true,
  query: '?content',
  import: 'default',
});
const groups = import.meta.glob<Loaded>('#content/groups/**/*.json', {
  eager: true,
  exhaustive: true,
  query: '?content',
  import: 'default',
});
const lessons = import.meta.glob<Loaded>('#content/lessons/**/*.json', {
  eager: true,
  exhaustive: true,
  query: '?content',
  import: 'default',
});
const courses = import.meta.glob<Loaded>('#content/courses/**/*.json', {
  eager: true,
  exhaustive: true,
  query: '?content',
  import: 'default',
});
const courseTexts = import.meta.glob<Loaded>('#content/courses/**/*.md', {
  eager: true,
  exhaustive: true,
  query: '?content',
  import: 'default',
});

/** Files come as text, so that each can be parsed in a step of its own. */
function* filesOf<T>(modules: Record<string, Loaded>): Steps<Files<T>> {
  const files: Files<T> = {};
  for (const [file, json] of Object.values(modules)) {
    files[file] = JSON.parse(json);
    yield;
  }
  return files;
}

export function* readFiles(): Steps<ContentFiles> {
  const { 'tree.json': tree } = yield* filesOf<TreeFile>(trees);
  return {
    tree: tree ?? { chapters: [] },
    groups: yield* filesOf<GroupFile>(groups),
    lessons: yield* filesOf<LessonFile>(lessons),
    courses: yield* filesOf<CourseFile>(courses),
    courseTexts: yield* filesOf<CoursePage[]>(courseTexts),
  };
}
