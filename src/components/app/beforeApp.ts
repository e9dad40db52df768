// Inlined in the head of the built page, so it imports nothing. It looks after the
// pre-rendered path until takeOver.tsx hands it to React.
{
  const page = document.documentElement;

  const isSaving = (): boolean => {
    try {
      // The key of platform/progress/flag.ts.
      return localStorage.getItem('pottoka-saving') !== null;
    } catch {
      return false;
    }
  };
  const isNewcomer = /^#?\/?$/.test(location.hash) && !isSaving();
  page.dataset.prerendered = isNewcomer ? 'shown' : 'hidden';

  if (!isNewcomer) {
    // With nothing to paint yet, fetch the font now: the page is then laid out only once.
    document.fonts.load('1em Nunito').catch(console.error);
    for (const href of __OWN_PATH_FILES__) {
      const link = document.createElement('link');
      document.head.append(Object.assign(link, { rel: 'modulepreload', href }));
    }
  }

  let tapped: HTMLElement | undefined;

  const forgetTap = (): void => {
    tapped?.removeAttribute('data-tapped');
    tapped?.closest('.node')?.setAttribute('aria-expanded', 'false');
    document.querySelector('.node-card')?.remove();
    document.querySelector('.unit__map--open')?.classList.remove('unit__map--open');
    tapped = undefined;
  };

  const openCard = (node: Element): void => {
    const id = node.parentElement?.id;
    const template = document.getElementById(`card-${id}`);
    if (!(template instanceof HTMLTemplateElement)) return;

    node.setAttribute('aria-expanded', 'true');
    node.closest('.unit__map')?.classList.add('unit__map--open');
    node.after(template.content.cloneNode(true));
    const card = node.nextElementSibling;
    card?.querySelector('a')?.focus({ preventScroll: true });
    card?.scrollIntoView({ block: 'nearest' });
  };

  const onClick = ({ target }: Event): void => {
    if (!(target instanceof Element) || target.closest('.node-card')) return;

    const button = target.closest('button');
    const closesCard = button?.getAttribute('aria-expanded') === 'true';
    forgetTap();
    if (!button || closesCard) return;

    tapped = button;
    button.setAttribute('data-tapped', '');
    openCard(button);
  };

  const onKey = ({ key }: KeyboardEvent): void => {
    if (key !== 'Escape') return;
    tapped?.focus();
    forgetTap();
  };

  addEventListener('click', onClick);
  addEventListener('keydown', onKey);
  addEventListener('takeover', () => {
    forgetTap();
    removeEventListener('click', onClick);
    removeEventListener('keydown', onKey);
  });
}
