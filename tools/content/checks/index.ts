import { checkRecordings } from '../../audio/checkRecordings.ts';
import type { Finding } from '../finding.ts';
import type { Folder } from '../read/folder.ts';
import { checkAgreement } from './agreement.ts';
import { checkDottedValues } from './dottedValues.ts';
import { checkDraws, checkSlices } from './draws.ts';
import { checkHomographs } from './homographs.ts';
import { checkNumberWords } from './numberWords.ts';
import { checkPlainTexts } from './plainTexts.ts';
import { checkStrayFiles } from './strayFiles.ts';
import { checkCardsComeFirst, checkRoomForCards } from './teaching.ts';
import { checkUntaughtWords } from './untaughtWords.ts';

export type Check = (folder: Folder) => Finding[];

/** The checks that can find an error. They run at every build and every save. */
const BLOCKING: Check[] = [
  (folder) => folder.findings,
  checkNumberWords,
  checkSlices,
  checkDraws,
];

/** The checks that only warn. To add one, write it in this folder and list it here. */
const ADVISORY: Check[] = [
  checkStrayFiles,
  checkRecordings,
  checkPlainTexts,
  checkDottedValues,
  checkCardsComeFirst,
  checkRoomForCards,
  checkHomographs,
  checkAgreement,
  checkUntaughtWords,
];

export function runBlockingChecks(folder: Folder): Finding[] {
  return BLOCKING.flatMap((check) => check(folder));
}

export function runAdvisoryChecks(folder: Folder): Finding[] {
  return ADVISORY.flatMap((check) => check(folder));
}

/** Everything but spelling, whose dictionaries are slow to load. */
export function runChecks(folder: Folder): Finding[] {
  return [...runBlockingChecks(folder), ...runAdvisoryChecks(folder)];
}
