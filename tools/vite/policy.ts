import { createHash } from 'node:crypto';

const META = /<meta http-equiv="Content-Security-Policy"[^>]*>/;

function hashesOf(tag: 'script' | 'style', html: string): string[] {
  return [...html.matchAll(new RegExp(`<${tag}\\b([^>]*)>(.*?)</${tag}>`, 'gs'))]
    .filter(([, attributes]) => !attributes?.includes('application/json'))
    .flatMap(([, , text]) => text || [])
    .map((text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`);
}

/** Gives a finished page, or gives it anew, a policy that allows only the site itself. */
export function withPolicy(html: string): string {
  const policy = [
    "default-src 'self'",
    ["script-src 'self'", ...hashesOf('script', html)].join(' '),
    ["style-src 'self'", ...hashesOf('style', html)].join(' '),
    // The pre-rendered path has its colours and positions in attributes.
    "style-src-attr 'unsafe-inline'",
    "media-src 'self' blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
  return html.replace(META, '').replace(/<meta charset[^>]*>/, `$&${meta}`);
}
