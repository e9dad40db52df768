import type { Finding } from '../finding.ts';
import type { Folder } from '../read/folder.ts';

const DOTTED_THOUSANDS = /"value"\s*:\s*(-?[1-9]\d{0,2}\.\d{3})(?![\deE])/;

/** JSON reads 1.000 as one, where its author probably meant a thousand. */
export function checkDottedValues({ files, sources }: Folder): Finding[] {
  return Object.keys(files.groups).flatMap((file) => {
    const lines = sources.get(file)?.text.split('\n') ?? [];

    return lines.flatMap((text, index): Finding[] => {
      const written = DOTTED_THOUSANDS.exec(text)?.[1];
      if (written === undefined) return [];

      const read = String(Number(written)).replace('.', ',');
      const message = `"value": ${written} est lu comme ${read}, car le point y sert de virgule`;
      const fix = `s’il s’agit de ${written.replace('.', '')}, retirez le point`;
      return [{ severity: 'warning', file, at: [], line: index + 1, message, fix }];
    });
  });
}
