import type { Catalog, Item } from '../catalog/types.ts';
import { uniqueBy } from '../collections.ts';
import type { Swap } from '../grading/swaps.ts';
import type { Language } from '../text/language.ts';
import { basqueSwaps } from './basqueSwaps.ts';
import { articleSwaps, frenchSwaps } from './frenchSwaps.ts';
import { perSide } from './perSide.ts';
import { questionParticles } from './questionParticle.ts';
import { readingsIn } from './readings.ts';

/**
 * The words that a learner may use in place of others when translating an item. Listing
 * them spares the answers from being multiplied by every synonym.
 */
export const swapsOf = perSide(findSwaps);

function findSwaps(item: Item, language: Language, catalog: Catalog): Swap[] {
  if (item.kind === 'word') return language === 'fr' ? articleSwaps(item) : [];

  const readings = readingsIn(item, catalog);
  const swaps =
    language === 'eu'
      ? [...basqueSwaps(item, readings, catalog), ...questionParticles(item)]
      : frenchSwaps(item, readings);
  return uniqueBy(swaps, (swap) => swap.join('|'));
}
