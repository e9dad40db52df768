import type { ReactElement } from 'react';
import { Button } from '../ui/Button.tsx';
import { useKnownPath } from './knownPath.ts';

/** Stands after the last node shown, until the others are downloaded and drawn. */
export function RestOfPath({ isCut }: { isCut: boolean }): ReactElement | null {
  const { rest } = useKnownPath();
  if (rest === 'here' && !isCut) return null;
  if (rest !== 'failed') return <p className="path__rest">Chargement de la suite…</p>;

  return (
    <div className="path__rest">
      <p role="alert">La suite du parcours n’a pas pu se charger.</p>
      <Button variant="secondary" onClick={() => location.reload()}>
        Recharger la page
      </Button>
    </div>
  );
}
