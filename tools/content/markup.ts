export interface Markup {
  language: 'HTML' | 'Markdown';
  /** The first piece of it, as written. */
  sample: string;
}

const SIGNS: Record<Markup['language'], RegExp[]> = {
  HTML: [
    // Only the usual tags count when bare: a note may well write the letters <tx>.
    /<(?:b|i|u|p|br|hr|em|strong|span|div|sub|sup|ul|ol|li|h[1-6]) ?\/?>/i,
    /<[a-z][a-z\d]*\s[a-z-]+=[^<>]*>/i,
    /<\/[a-z][a-z\d]*>/i,
    /&(?:[a-z]{2,8}|#\d+|#x[\da-f]+);/i,
  ],
  Markdown: [
    /\*\*[^\s*][^*]*\*\*/,
    // A pair of marks around whole words: neither 2*3*4 nor the ___ of a blank.
    /(?<![\p{L}\p{N}*_])(\*|__?|`|~~)[^\s*_`~][^*_`~]*(?<!\s)\1(?![\p{L}\p{N}*_])/u,
    // Without its address, a link reads like the pattern [a|b](c).
    /\[[^[\]]+\]\(https?:[^()]*\)/,
    /^#{1,6}(?= \p{L})/u,
  ],
};

/** The formatting marks that a text brought along from a web page or a course. */
export function markupIn(text: string): Markup | undefined {
  for (const language of ['HTML', 'Markdown'] as const) {
    for (const sign of SIGNS[language]) {
      const sample = sign.exec(text)?.[0];
      if (sample !== undefined) return { language, sample };
    }
  }
  return undefined;
}
