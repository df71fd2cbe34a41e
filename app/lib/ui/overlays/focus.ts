import { afterNavigate } from '$app/navigation';
import { onMount } from 'svelte';

const REGION = 'dialog, section, main';
const LAYER = 'dialog, [role=menu]';

const lineage = (element: HTMLElement | null): HTMLElement[] =>
  element ? [element, ...lineage(element.parentElement)] : [];

const isShown = (element: HTMLElement) => element.getClientRects().length > 0;

/**
 * Screens change under people here: a game ends, a round starts. When what had the focus goes, the focus moves to
 * the heading of the nearest region that is left, and never to another button, which a late Enter would press.
 * The root layout calls this once.
 */
export function keepFocus(): void {
  /** What last had the focus and its ancestors; in a dialog or a menu, then whatever opened that. */
  let trail: HTMLElement[] = [];
  /** A region that holds the focus for want of a heading, which may still be loading. */
  let waiting: HTMLElement | undefined;

  function note({ target }: FocusEvent) {
    if (!(target instanceof HTMLElement) || target === document.body) return;
    const opener = target.closest(LAYER) ? trail.filter((element) => !element.closest(LAYER)) : [];
    const ancestors = lineage(target);
    const layer = ancestors.filter((element) => element.closest(LAYER));
    trail = layer.length > 0 ? [...layer, ...opener] : ancestors;
    if (target !== waiting) waiting = undefined;
  }

  function land(place: HTMLElement | null | undefined) {
    if (!place) return;
    const isRegion = place.matches(REGION);
    const target = (isRegion && [...place.querySelectorAll<HTMLElement>('h1, h2')].find(isShown)) || place;
    waiting = isRegion && target === place ? place : undefined;
    if (target === document.activeElement) return;
    if (target.tabIndex < 0) target.tabIndex = -1;
    target.focus({ preventScroll: true });
  }

  function recover() {
    if (document.activeElement === waiting) return land(waiting);
    // If it is still on show, the person has clicked elsewhere.
    if (document.activeElement !== document.body || !trail[0] || isShown(trail[0])) return;
    const nearest = trail.find((each) => isShown(each) && (each.tabIndex >= 0 || each.matches(REGION)));
    land(nearest ?? document.querySelector('main'));
  }

  // SvelteKit leaves the focus on the body, a whole header away from the new page.
  afterNavigate(() => {
    if (trail.length > 0 && document.activeElement === document.body) land(document.querySelector('main'));
  });

  onMount(() => {
    const changes = new MutationObserver(recover);
    changes.observe(document.body, { childList: true, subtree: true, attributeFilter: ['open'] });
    document.addEventListener('focusin', note);
    return () => {
      changes.disconnect();
      document.removeEventListener('focusin', note);
    };
  });
}
