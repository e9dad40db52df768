import { appendFileSync } from 'node:fs';
import { runChecks } from '../checks/index.ts';
import { isError, type Finding } from '../finding.ts';
import { annotationOf, stepSummaryOf } from '../github.ts';
import { readFolder } from '../read/folder.ts';
import { formatReport, locate } from '../report.ts';
import { checkSpelling } from '../spelling/checkSpelling.ts';
import type { Command } from './command.ts';

export const check: Command = {
  summary: 'Vérifie tout le contenu\u00a0: forme, renvois, pédagogie et orthographe.',
  options: {
    strict: { help: 'échoue aussi sur un avertissement' },
    'no-drafts': { help: 'ne dit rien des brouillons' },
    'no-spelling': { help: 'saute l’orthographe, pour aller plus vite' },
  },

  async run(args, { print, env }) {
    const folder = readFolder(args.dir);
    const spelling = args.has('no-spelling') ? [] : await checkSpelling(folder);
    const isWanted = (finding: Finding): boolean =>
      !args.has('no-drafts') || !folder.isDraft(finding);
    const findings = locate([...runChecks(folder), ...spelling].filter(isWanted), folder);

    if (env.GITHUB_ACTIONS === 'true') {
      for (const finding of findings) print(annotationOf(finding));
    }
    if (env.GITHUB_STEP_SUMMARY) {
      appendFileSync(env.GITHUB_STEP_SUMMARY, stepSummaryOf(findings));
    }
    print(formatReport(findings));

    const failures = args.has('strict') ? findings : findings.filter(isError);
    return failures.length > 0 ? 1 : 0;
  },
};
