import type { ComponentType } from 'react';
import { PathScreen } from '../path/PathScreen.tsx';
import { lazyScreen } from './lazyScreen.tsx';
import type { SectionLink } from './MainNav.tsx';

interface Section extends SectionLink {
  /** Renders its own `Shell`. Only the path is in the first download: see `lazyScreen`. */
  Screen: ComponentType;
}

/** The screens of the main navigation, in its order. */
export const SECTIONS: readonly Section[] = [
  { kind: 'path', label: 'Parcours', icon: 'path', Screen: PathScreen },
  {
    kind: 'dictionary',
    label: 'Dictionnaire',
    icon: 'search',
    Screen: lazyScreen(
      async () => (await import('../reference/ReferenceRoute.tsx')).ReferenceRoute,
    ),
  },
  {
    kind: 'review',
    label: 'Révision',
    icon: 'review',
    Screen: lazyScreen(async () => (await import('../review/screens.ts')).ReviewScreen),
  },
  {
    kind: 'settings',
    label: 'Réglages',
    icon: 'settings',
    Screen: lazyScreen(
      async () => (await import('../settings/SettingsScreen.tsx')).SettingsScreen,
    ),
  },
];
