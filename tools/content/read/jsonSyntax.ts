import type { printParseErrorCode } from 'jsonc-parser';
import { quote } from '../../../src/engine/text/words.ts';

interface SyntaxFault {
  offset: number;
  message: string;
  fix: string;
}

/** Says in plain French why a text is not JSON, and where to look. */
export function syntaxFault(
  code: ReturnType<typeof printParseErrorCode>,
  text: string,
  offset: number,
): SyntaxFault {
  const before = text.slice(0, offset).trimEnd();
  const found = /^[^\n,:]{0,30}/.exec(text.slice(offset))?.[0] ?? '';
  const here = (message: string, fix: string): SyntaxFault => ({ offset, message, fix });
  const justBefore = (message: string, fix: string): SyntaxFault => ({
    offset: Math.max(0, before.length - 1),
    message,
    fix,
  });

  if (text.trim() === '') {
    return here('ce fichier est vide', 'remplissez-le, ou supprimez-le');
  }
  if (/^[“”„«»‘’']/.test(found)) {
    return here(
      `guillemets typographiques ou apostrophes autour de ${found}`,
      'entourez les clés et les textes de guillemets droits\u00a0: "…"',
    );
  }
  if (/^\s/.test(found)) {
    return here('espace insécable hors d’un texte', 'mettez une espace ordinaire');
  }
  if (before.endsWith(',') && /^[\]}]/.test(found)) {
    return justBefore('virgule en trop après le dernier élément', 'retirez-la');
  }
  if (/^\d,\d/.test(text.slice(offset - 2))) {
    return here('virgule dans un nombre', 'écrivez un nombre entier, comme 12 ou 1000');
  }

  switch (code) {
    case 'CommaExpected':
      return justBefore(`il manque une virgule avant ${found}`, 'ajoutez-la');
    case 'ColonExpected':
      return justBefore('il manque un deux-points après la clé', 'écrivez "clé": valeur');
    case 'CloseBraceExpected':
      return justBefore('une accolade { n’est pas refermée', 'ajoutez }');
    case 'CloseBracketExpected':
      return justBefore('un crochet [ n’est pas refermé', 'ajoutez ]');
    case 'UnexpectedEndOfString':
      return here('un texte n’est pas refermé', 'finissez-le par un guillemet droit "');
    case 'InvalidCommentToken':
      return here('le JSON n’admet pas de commentaire', 'retirez-le');
    case 'InvalidEscapeCharacter':
    case 'InvalidUnicode':
      return here('barre oblique inverse \\ dans un texte', 'retirez-la, ou doublez-la');
    case 'InvalidCharacter':
      return here('tabulation ou caractère invisible dans un texte', 'retirez-le');
    case 'EndOfFileExpected':
      return here('le fichier continue après sa fin', 'cherchez un } ou un ] en trop');
    default:
      return here(
        found === ''
          ? 'il manque ici une clé ou une valeur'
          : `${quote(found)} inattendu`,
        'vérifiez les guillemets droits "…", les virgules, les { } et les [ ]',
      );
  }
}
