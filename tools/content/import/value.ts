import { quote } from '../../../src/engine/text/words.ts';
import type { Fault } from '../finding.ts';

/** 12, 1 000, and the 12.0 or 12,00 of a spreadsheet. Three zeros may be thousands. */
const WHOLE_NUMBER = /^(-?\d+(?:\s\d{3})*)(?:[.,](?!000$)0+)?$/;
const THOUSANDS_OR_DECIMALS = /^-?[1-9]\d{0,2}[.,]\d{3}$/;

/** The whole number that a cell plainly means, if any. */
export function wholeNumberIn(cell: string): number | undefined {
  const digits = WHOLE_NUMBER.exec(cell)?.[1];
  return digits === undefined ? undefined : Number(digits.replace(/\s/g, ''));
}

export function valueFault(cell: string): Pick<Fault, 'message' | 'fix'> | undefined {
  if (cell === '' || wholeNumberIn(cell) !== undefined) return undefined;

  if (THOUSANDS_OR_DECIMALS.test(cell)) {
    const thousands = cell.replace(/[.,]/, '');
    const decimal = String(Number(cell.replace(',', '.'))).replace('.', ',');
    return {
      message: `la valeur ${quote(cell)} peut se lire ${thousands} ou ${decimal}`,
      fix: 'écrivez un nombre entier, sans point ni virgule',
    };
  }
  return {
    message: `la valeur ${quote(cell)} n’est pas écrite comme un nombre entier`,
    fix: 'écrivez-la en chiffres, sans point ni virgule, comme 12 ou 1000',
  };
}
