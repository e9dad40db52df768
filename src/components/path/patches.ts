import { stopsOf, type Chapter, type Outline } from '../../engine/catalog/outline.ts';
import type { Place } from './places.ts';

/** The rows of a unit that are drawn: those at most `reach` rows from `centre`. */
export interface Patch {
  centre: number;
  reach: number;
}

/** By unit id. */
export type Patches = ReadonlyMap<string, Patch>;

export const WHOLE_UNIT: Patch = { centre: 0, reach: Infinity };

/** As in PathScreen.css, at the usual font size. */
const ROW_PX = 100;
/** The top of the path is pre-rendered, for a screen of any height. */
const TALLEST_SCREEN_ROWS = 12;

export function covers({ centre, reach }: Patch, row: number): boolean {
  return Math.abs(row - centre) <= reach;
}

export function hasPatch({ units }: Chapter, patches: Patches): boolean {
  return units.some(({ id }) => patches.has(id));
}

/** What must show at once when the path opens. Most units show nothing. */
export function firstPatches(place: Place | undefined, outline: Outline): Patches {
  const stops = [...stopsOf(outline).values()];
  if (!place) {
    const top = stops.slice(0, TALLEST_SCREEN_ROWS);
    return new Map(top.map(({ unit }) => [unit.id, WHOLE_UNIT]));
  }

  const at = stops.find((stop) => stop[place.kind].id === place.id)?.position ?? 0;
  const reach = Math.ceil(innerHeight / ROW_PX / 2);
  // A node opens in the middle of the screen, a unit or a chapter at its top.
  const screen = { centre: place.kind === 'node' ? at : at + reach, reach };

  return new Map(
    stops
      .filter(({ position }) => covers(screen, position))
      .map(({ unit, node, position }) => {
        const start = position - unit.nodes.indexOf(node);
        return [unit.id, { centre: screen.centre - start, reach }];
      }),
  );
}

/** Starts at the row that is nearest to the middle of the screen. */
export function patchNearScreen({ top, height }: DOMRectReadOnly, rows: number): Patch {
  const row = Math.floor(((innerHeight / 2 - top) / height) * rows);
  return { centre: Math.max(0, Math.min(rows - 1, row)), reach: 0 };
}
