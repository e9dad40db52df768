import { keyOfPair } from '../../../src/engine/catalog/items.ts';
import type { ItemEntry } from '../../../src/engine/schema/group.ts';
import { LANGUAGES } from '../../../src/engine/text/language.ts';
import { normalize } from '../../../src/engine/text/normalize.ts';
import { quote } from '../../../src/engine/text/words.ts';
import { AuthorError } from '../AuthorError.ts';
import type { Finding } from '../finding.ts';
import { findTable, type Field, type Table } from './header.ts';
import { decodeTable, type Row } from './table.ts';
import { valueFault, wholeNumberIn } from './value.ts';

export type Remark = Pick<Finding, 'severity' | 'message' | 'fix'> & { line: number };

export interface WordList {
  items: ItemEntry[];
  /** With one error among them, nothing must be imported. */
  remarks: Remark[];
}

const SIDES = { fr: 'français', eu: 'basque' };
const SPREADSHEET_ERROR = /^(#(N\/A|[A-ZÉ/0]+ ?[!?])|Err ?:\d+)$/;

/** Reads a teacher's CSV or TSV file. */
export function readWordList(bytes: Buffer): WordList {
  const table = findTable(decodeTable(bytes));
  const remarks = unusedColumns(table);
  const items: ItemEntry[] = [];
  const firstLines = new Map<string, number>();
  const header = table.header.cells.join();

  for (const row of table.rows.filter(({ cells }) => cells.join() !== header)) {
    const { line } = row;
    const fault = faultOf(row, table);
    if (fault) {
      remarks.push({ ...fault, severity: 'error', line });
      continue;
    }
    const item = itemOf(row, table);
    const firstLine = firstLines.get(keyOfPair(item));
    if (firstLine === undefined) {
      firstLines.set(keyOfPair(item), line);
      items.push(item);
    } else {
      const message = `${quote(item.eu)} répète la ligne ${firstLine}, et n’est gardé qu’une fois`;
      remarks.push({ severity: 'warning', line, message });
    }
  }

  if (items.length === 0 && !remarks.some(({ severity }) => severity === 'error')) {
    throw new AuthorError(
      'il n’y a aucun mot sous l’en-tête',
      undefined,
      table.header.line,
    );
  }
  return { items, remarks };
}

function unusedColumns({ header, fields }: Table): Remark[] {
  return header.cells
    .filter((heading, column) => heading !== '' && fields[column] === undefined)
    .map((heading) => ({
      severity: 'warning',
      line: header.line,
      message: `la colonne ${quote(heading)} n’est pas importée`,
    }));
}

function cellOf({ cells }: Row, { fields }: Table, field: Field): string {
  return cells[fields.indexOf(field)] ?? '';
}

function faultOf(row: Row, table: Table): Pick<Remark, 'message' | 'fix'> | undefined {
  if (row.hasBadQuotes) {
    return {
      message: 'un guillemet " est mal refermé',
      fix: 'refermez-le, ou retirez-le',
    };
  }
  // A column of row numbers has no heading either, but it stands before the words.
  const firstColumn = table.fields.findIndex((field) => field !== undefined);
  const stray = row.cells.find(
    (cell, column) => cell !== '' && column > firstColumn && !table.header.cells[column],
  );
  if (stray !== undefined) {
    return {
      message: `${quote(stray)} est dans une colonne sans titre`,
      fix: 'donnez-lui un titre ou, si un texte contient le séparateur, entourez-le de "…"',
    };
  }

  for (const language of LANGUAGES) {
    const text = cellOf(row, table, language);
    if (normalize(text) === '' || SPREADSHEET_ERROR.test(text)) {
      const given = row.cells.filter((cell) => cell !== '').join(', ');
      const message = `il manque le ${SIDES[language]} sur la ligne ${quote(given)}`;
      return { message, fix: 'complétez-la, ou supprimez-la' };
    }
  }

  return valueFault(cellOf(row, table, 'value'));
}

function itemOf(row: Row, table: Table): ItemEntry {
  const optional = (field: Field): string | undefined =>
    cellOf(row, table, field) || undefined;
  return {
    fr: cellOf(row, table, 'fr'),
    eu: cellOf(row, table, 'eu'),
    hint: optional('hint'),
    note: optional('note'),
    emoji: optional('emoji'),
    value: wholeNumberIn(cellOf(row, table, 'value')),
  };
}
