import { expect, it } from 'vitest';
import { stopsOf, type Outline } from '../../src/engine/catalog/outline.ts';
import { openingElement, openingOf } from './opening.ts';

/** Each chapter is given as the lengths of its units. */
function outlineOf(chapters: number[][], title = 'Titre'): Outline {
  const section = (id: string) => ({ id, title, color: '#3AA655' });
  return {
    chapters: chapters.map((units, c) => ({
      ...section(`ch${c}`),
      locked: false,
      units: units.map((length, u) => ({
        ...section(`ch${c}-u${u}`),
        nodes: Array.from({ length }, (_, n) => ({
          id: `ch${c}-u${u}-l${n}`,
          kind: 'lesson',
          title,
          description: '',
        })),
      })),
    })),
  };
}

const idsOf = (outline: Outline) => [...stopsOf(outline).keys()];

it.each([[[[200]]], [[[3, 0, 4], [], [9, 20], [5]]]])(
  'opens %j with its first twelve nodes',
  (shape) => {
    const outline = outlineOf(shape);
    const { opening, isWhole } = openingOf(outline);

    expect(idsOf(opening)).toEqual(idsOf(outline).slice(0, 12));
    expect(isWhole).toBe(false);
  },
);

it('keeps a short path whole', () => {
  const outline = outlineOf([[10, 10], [4]]);
  expect(openingOf(outline)).toEqual({ opening: outline, isWhole: true });
});

it('keeps a title from closing the element that carries it', () => {
  const outline = outlineOf([[1]], '</script><!-- $& ');
  const text = openingElement(outline).children;

  expect(text).not.toContain('<');
  expect(JSON.parse(text).opening).toEqual(outline);
});
