import { useState, type ReactElement } from 'react';
import { useSaving } from '../../platform/progress/hooks.ts';
import { IconButton } from '../ui/IconButton.tsx';
import { Notice } from '../ui/Notice.tsx';
import { usePageClass } from '../ui/usePageClass.ts';
import { faultOf, StorageFault, type Fault } from './StorageFault.tsx';
import './StorageWarning.css';

/** Sits above any screen, a lesson included, and stops nothing. */
export function StorageWarning(): ReactElement | null {
  const fault = faultOf(useSaving());
  const [dismissed, setDismissed] = useState<Fault>();
  // Once saving works again, a new fault deserves a new warning.
  if (!fault && dismissed) setDismissed(undefined);
  const isShown = fault !== undefined && fault !== dismissed;
  usePageClass('has-warning', isShown);
  if (!isShown) return null;

  return (
    <Notice tone="warning" role="alert" className="storage-warning">
      <StorageFault fault={fault} />
      <IconButton
        icon="close"
        label="Masquer l’avertissement"
        onClick={() => setDismissed(fault)}
      />
    </Notice>
  );
}
