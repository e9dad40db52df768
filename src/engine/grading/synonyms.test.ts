import { describe, expect, it } from 'vitest';
import { grade } from '../index.ts';
import type { ItemEntry } from '../schema/group.ts';
import { exerciseOn } from '../testing/catalog.ts';

const WORDS: ItemEntry[] = [
  { fr: 'clé', eu: 'giltza', pos: 'noun', euAlso: ['gako'] },
  { fr: 'enfant', eu: 'haur', pos: 'animate', euAlso: ['ume'] },
  { fr: 'grand-mère', eu: 'amona', pos: 'animate', euAlso: ['amatxi', 'amama'] },
  { fr: 'avion', eu: 'hegazkin', pos: 'noun', euAlso: ['abioi'] },
  { fr: 'ouvrir', eu: 'ireki', pos: 'verb', euAlso: ['zabaldu'] },
  { fr: 'maison', eu: 'etxe', pos: 'noun' },
  { fr: 'vieux', eu: 'zahar', pos: 'adjective' },
  { fr: 'beaucoup', eu: 'asko', pos: 'other' },
];

/** Which of these words are accepted in place of the one in the sentence's brackets. */
function acceptedIn(sentence: string, words: string[], euAlso: string[] = []): string[] {
  const eu = sentence.replace(/[<>]/g, '');
  const entries = [{ fr: 'Voici la phrase.', eu, euAlso }, ...WORDS];
  const { exercise, catalog } = exerciseOn('free_translation', 'fr-eu', entries);
  return words.filter(
    (word) =>
      grade(exercise, sentence.replace(/<.*>/, word), catalog).verdict === 'correct',
  );
}

describe('a synonym of a noun in -a', () => {
  const KEYS = ['gako', 'gakoa'];

  it.each(['Non dago <giltza>?', '<Giltza> dut.', 'Hona <giltza>, hau nirea da.'])(
    'takes the article in %j',
    (sentence) => {
      expect(acceptedIn(sentence, KEYS)).toEqual(['gakoa']);
    },
  );

  it.each([
    '<Giltza> bat dut.',
    '<Giltza> horrekin noa.',
    '<Giltza> zahar hauek ditut.',
    'Hiru <giltza> ditut.',
    'Zenbat <giltza> dituzu?',
  ])('stays bare in %j', (sentence) => {
    expect(acceptedIn(sentence, KEYS)).toEqual(['gako']);
  });

  it.each([
    '<Giltza> zaharra da.',
    '<Giltza> asko ditut.',
    '<Giltza> gabe nago.',
    '<Giltza> herdoildua dut.',
    'Bi kilo <giltza> ditut.',
    '<Giltza> bat dut, baina ez da zure giltza.',
  ])('is refused where %j does not tell', (sentence) => {
    expect(acceptedIn(sentence, KEYS)).toEqual([]);
  });

  it('takes the article when another wording moves the next word away', () => {
    const others = ['{giltza / etxean} dago'];
    expect(acceptedIn('<Giltza> etxean dago.', KEYS, others)).toEqual(['gakoa']);
  });

  it('is refused when the wordings disagree', () => {
    expect(acceptedIn('<Giltza> bat dut.', KEYS, ['giltza dut'])).toEqual([]);
  });

  it('needs no context when it ends in -a too', () => {
    expect(acceptedIn('<Amona> zaharra da.', ['amama'])).toEqual(['amama']);
  });

  it('follows the sentence in a blank', () => {
    const sentence = { fr: 'J’ai une clé.', eu: 'Giltza bat dut.', blank: 'Giltza' };
    const { exercise, catalog } = exerciseOn('fill_blank', 'fr-eu', [sentence, ...WORDS]);
    expect(grade(exercise, 'gako', catalog).verdict).toBe('correct');
    expect(grade(exercise, 'gakoa', catalog).verdict).toBe('wrong');
  });
});

describe('a synonym of another ambiguous form', () => {
  it.each([
    ['<Haurrek> ogia dute.', ['umeek'], ['umek']],
    ['<Haurren> etxea da.', ['umeen'], ['umeren']],
    ['Non daude <giltzak>?', ['gakoak'], ['gakok']],
    ['Zenbat <haurrek> dute?', ['umek'], ['umeek']],
    ['Bi <haurrek> dute.', [], ['umek', 'umeek']],
    ['<Hegazkinez> noa.', [], ['abioiez']],
    ['<Amonaren> etxea da.', ['amatxiren', 'amatxiaren'], ['amatxien']],
    ['Etxea <ireki> dut.', ['zabaldu'], ['zabal']],
  ])('in %j may be %j, but not %j', (sentence, right, refused) => {
    expect(acceptedIn(sentence, [...right, ...refused])).toEqual(right);
  });
});
