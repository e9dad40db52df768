import type { ReactElement } from 'react';
import { hrefOf, useRoute, type Route } from '../../platform/address.ts';
import { useKnownPath } from '../path/knownPath.ts';
import { StorageWarning } from '../progress/StorageWarning.tsx';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import { lazyScreen, MissingScreen } from './lazyScreen.tsx';
import { SectionLinks } from './MainNav.tsx';
import { LoadingPage, NotFoundPage } from './messagePages.tsx';
import { NodeRoute } from './NodeRoute.tsx';
import { SECTIONS } from './sections.ts';

const SittingScreen = lazyScreen(
  async () => (await import('../review/screens.ts')).SittingScreen,
);
const TestScreen = lazyScreen(
  async () => (await import('../review/screens.ts')).TestScreen,
);

function Screen({ route }: { route: Route }): ReactElement {
  // Any other screen may lead anywhere on the path.
  const { rest } = useKnownPath();
  if (route.kind !== 'path' && rest === 'pending') return <LoadingPage />;
  if (route.kind !== 'path' && rest === 'failed') return <MissingScreen />;

  if (route.kind === 'sitting') return <SittingScreen kind={route.id} />;
  if (route.kind === 'test') return <TestScreen id={route.id} />;
  if ('id' in route) return <NodeRoute kind={route.kind} id={route.id} />;

  const section = SECTIONS.find(({ kind }) => kind === route.kind);
  return section ? <section.Screen /> : <NotFoundPage />;
}

export function App(): ReactElement {
  const route = useRoute();
  // A new key starts a screen afresh, and leaves a crash behind. A search keeps its screen.
  const key = 'id' in route ? hrefOf(route) : route.kind;

  return (
    <SectionLinks value={SECTIONS}>
      {/* The settings say it in their own place. */}
      {route.kind !== 'settings' && <StorageWarning />}
      <ErrorBoundary key={key}>
        <Screen route={route} />
      </ErrorBoundary>
    </SectionLinks>
  );
}
