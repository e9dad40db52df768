// One course at a time: unlike a lesson, it needs nothing of the catalog.
import { idOfFile } from '../engine/catalog/registry.ts';
import type { Course } from '../engine/catalog/types.ts';
import type { Loaded } from './files.ts';

const loaders = import.meta.glob<Loaded>('#content/courses/**/*.{json,md}', {
  exhaustive: true,
  query: '?content',
  import: 'default',
});

const downloaded = new Map<string, Course>();

/** As in the catalog, the first by path wins if a draft takes the same id. */
function loadFile(id: string, extension: string): Promise<Loaded> {
  const [path = ''] = Object.keys(loaders)
    .filter((candidate) => idOfFile(candidate) === id && candidate.endsWith(extension))
    .sort();
  const load = loaders[path];
  if (!load) throw new Error(`The content has no course "${id}".`);
  return load();
}

export function courseIfLoaded(id: string): Course | undefined {
  return downloaded.get(id);
}

/** Downloads the chunk that holds a course, in practice its chapter. */
export async function loadCourse(id: string): Promise<Course> {
  const [[file, json], [textFile, pages]] = await Promise.all([
    loadFile(id, '.json'),
    loadFile(id, '.md'),
  ]);
  const course: Course = downloaded.get(id) ?? {
    ...JSON.parse(json),
    id,
    file,
    textFile,
    pages: JSON.parse(pages),
  };
  downloaded.set(id, course);
  return course;
}
