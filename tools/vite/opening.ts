import type { HtmlTagDescriptor } from 'vite';
import { stopsOf, type Outline } from '../../src/engine/catalog/outline.ts';

const ELEMENT_ID = 'opening';
/** A tall screen's worth. */
const OPENING_NODES = 12;
/** A path this short is not worth a second download. */
const SHORT_PATH = 24;

/** The first nodes of the path: all that the first download holds, whatever the course. */
export function openingOf(outline: Outline): { opening: Outline; isWhole: boolean } {
  const stops = [...stopsOf(outline).values()];
  const last = stops[OPENING_NODES - 1];
  if (!last || stops.length <= SHORT_PATH) return { opening: outline, isWhole: true };

  const { chapter, unit, node } = last;
  const cutUnit = { ...unit, nodes: [...before(node, unit.nodes), node] };
  const cutChapter = { ...chapter, units: [...before(unit, chapter.units), cutUnit] };
  const chapters = [...before(chapter, outline.chapters), cutChapter];
  return { opening: { chapters }, isWhole: false };
}

function before<T>(member: T, list: T[]): T[] {
  return list.slice(0, list.indexOf(member));
}

/**
 * The built page carries the opening as data. Beside the markup that shows the same words,
 * they compress to almost nothing.
 */
export function openingElement(
  outline: Outline,
): HtmlTagDescriptor & { children: string } {
  return {
    tag: 'script',
    attrs: { type: 'application/json', id: ELEMENT_ID },
    children: JSON.stringify(openingOf(outline)).replaceAll('<', '\\u003c'),
    injectTo: 'body',
  };
}

export function openingModule(
  outline: Outline,
  { isInPage }: { isInPage: boolean },
): string {
  const value = isInPage
    ? `JSON.parse(document.getElementById('${ELEMENT_ID}').text)`
    : JSON.stringify(openingOf(outline));
  return `export const { opening, isWhole } = ${value};`;
}
