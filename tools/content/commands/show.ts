import { randomInt } from 'node:crypto';
import { win32 } from 'node:path';
import { idOfFile } from '../../../src/engine/catalog/registry.ts';
import type { Lesson } from '../../../src/engine/catalog/types.ts';
import { resolveLesson } from '../../../src/engine/lesson/resolveLesson.ts';
import { closestName } from '../../../src/engine/text/distance.ts';
import { quote } from '../../../src/engine/text/words.ts';
import { AuthorError } from '../AuthorError.ts';
import { canSpellNumbers, checkNumberWords } from '../checks/numberWords.ts';
import { soundLessons } from '../checks/soundLessons.ts';
import { checkStrayFiles } from '../checks/strayFiles.ts';
import { describeExercise } from '../describeExercise.ts';
import { isError } from '../finding.ts';
import { readFolder, type Folder } from '../read/folder.ts';
import { formatReport, locate } from '../report.ts';
import type { Command } from './command.ts';

const MAX_SEED = 2 ** 32 - 1;
const MAX_RUNS = 10_000;

export const show: Command = {
  summary: 'Tire une leçon, et affiche ses exercices avec leurs réponses.',
  operand: 'identifiant de la leçon',
  options: {
    seed: { value: 'N', help: 'la graine\u00a0: la même donne le même tirage' },
    runs: { value: 'K', help: 'le nombre de tirages (1), de graines N, N + 1…' },
    json: { help: 'une liste de tirages, chacun une liste de { type, payload }' },
  },

  run(args, { print }) {
    const firstSeed = args.integer('seed', 0, MAX_SEED) ?? randomInt(100_000);
    const length = args.integer('runs', 1, MAX_RUNS) ?? 1;
    const folder = readFolder(args.dir);
    const lesson = drawableLesson(args.operand, folder);
    const runs = Array.from({ length }, (_, run) =>
      resolveLesson(lesson, folder.catalog, firstSeed + run),
    );

    if (args.has('json')) {
      const bare = runs.map((run) => run.map(({ type, payload }) => ({ type, payload })));
      print(JSON.stringify(bare, null, 2));
      return 0;
    }
    for (const [run, exercises] of runs.entries()) {
      print(`${lesson.id}, ${quote(lesson.title)} (--seed ${firstSeed + run})\n`);
      for (const [index, exercise] of exercises.entries()) {
        const lines = describeExercise(exercise).join('\n     ');
        print(`${String(index + 1).padStart(3)}. ${lines}`);
      }
      print('');
    }
    return 0;
  },
};

/** Faults elsewhere in the folder do not stop an author from trying this lesson. */
function drawableLesson(id: string, folder: Folder): Lesson {
  const ids = Object.keys(folder.files.lessons).map(idOfFile);
  if (!ids.includes(id)) throw unknownLesson(id, ids, folder);

  const numberFaults = checkNumberWords(folder);
  const lesson = soundLessons(folder).find((candidate) => candidate.id === id);
  if (lesson && canSpellNumbers()) return lesson;

  const errors = [...folder.findings.filter(isError), ...numberFaults];
  // A group that cannot be found may be there, under a name like mots.json.txt.
  const causes = locate([...errors, ...checkStrayFiles(folder)], folder);
  const report = errors.length > 0 ? formatReport(causes) : 'Voir npm run content:check.';
  throw new AuthorError(`cette leçon ou l’un de ses groupes est à corriger.\n${report}`);
}

function unknownLesson(id: string, ids: string[], folder: Folder): AuthorError {
  if (id in folder.catalog.coursesById) {
    return new AuthorError(`${quote(id)} est un cours, et non une leçon`);
  }
  if (id in folder.catalog.groupsById) {
    return new AuthorError(`${quote(id)} est un groupe, et non une leçon`);
  }
  const message = `leçon ${quote(id)} introuvable`;
  const stray = checkStrayFiles(folder).find(({ file }) => file.includes(`${id}.`));
  if (stray) {
    return new AuthorError(`${message}, car ${stray.file} est ignoré`, stray.fix);
  }
  // An author may well give the lesson's file rather than its id.
  const likely = closestName(win32.basename(id, '.json'), ids);
  return new AuthorError(message, likely && `vouliez-vous dire ${likely}\u00a0?`);
}
