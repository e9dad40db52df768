import { renderToStaticMarkup, renderToString } from 'react-dom/server';
import { opening } from 'virtual:opening';
import { App } from '../../src/components/app/App.tsx';
import { NodeCard } from '../../src/components/path/NodeCard.tsx';
import { anchorOf } from '../../src/components/path/places.ts';
import { stopsOf } from '../../src/engine/catalog/outline.ts';

/** A newcomer's first screen, and the cards that beforeApp.ts opens on it. */
export function renderStaticPath(): { path: string; cards: string } {
  const cards = [...stopsOf(opening).values()].map(({ node }) => (
    <template key={node.id} id={`card-${anchorOf({ kind: 'node', id: node.id })}`}>
      <NodeCard node={node} onClose={() => undefined} />
    </template>
  ));
  return { path: renderToString(<App />), cards: renderToStaticMarkup(cards) };
}
