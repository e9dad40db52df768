import { closestName } from '../../src/engine/text/distance.ts';
import { spokenTexts } from '../../src/engine/speech/spokenTexts.ts';
import { quote } from '../../src/engine/text/words.ts';
import type { Finding } from '../content/finding.ts';
import type { Folder } from '../content/read/folder.ts';
import { SYNTHETIC_FOLDER } from './ClipStore.ts';
import { listRecordings, MEDIA_TYPES, RECORDINGS_FOLDER } from './recordings.ts';

const LOOKS_LIKE_SOUND = /\.(mp3|m4a|wav|ogg|opus|flac|aac)$/i;

/** Warns about each sound file that no learner will hear. */
export function checkRecordings(folder: Folder): Finding[] {
  const findings: Finding[] = [];
  const warn = (file: string, message: string, fix: string): number =>
    findings.push({ severity: 'warning', file, at: [], message, fix });

  // A file that cannot be read may be the one that has a recording's text.
  const isAllRead = [...folder.sources.values()].every(({ content }) => content !== null);

  const filesByText = new Map<string, string>();
  for (const { file, extension, title, text } of listRecordings(folder)) {
    if (!MEDIA_TYPES.has(extension)) {
      const formats = [...MEDIA_TYPES.keys()].join(', .');
      warn(file, 'ce format de son n’est pas lu', `enregistrez-le en .${formats}`);
    } else if (text === undefined) {
      if (!isAllRead) continue;
      const likely = closestName(title, spokenTexts(folder.catalog));
      warn(
        file,
        'cet enregistrement ne correspond à aucun texte visible',
        likely
          ? `vouliez-vous dire ${quote(likely)}\u00a0?`
          : 'nommez-le par son texte basque',
      );
    } else if (filesByText.has(text)) {
      const message = `${quote(text)} est déjà enregistré dans ${filesByText.get(text)}`;
      warn(file, message, 'gardez un seul des deux fichiers');
    } else {
      filesByText.set(text, file);
    }
  }

  for (const file of folder.names.filter(isMisplaced)) {
    warn(
      file,
      'ce son est ignoré, à cause de son dossier',
      `rangez-le dans ${RECORDINGS_FOLDER}/`,
    );
  }
  return findings;
}

function isMisplaced(file: string): boolean {
  const isHome = (home: string): boolean => file.startsWith(`${home}/`);
  return (
    LOOKS_LIKE_SOUND.test(file) && ![RECORDINGS_FOLDER, SYNTHETIC_FOLDER].some(isHome)
  );
}
