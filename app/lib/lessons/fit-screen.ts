const SCALES = [1, 0.92, 0.85, 0.78, 0.72, 0.66, 0.6, 0.55, 0.5];
/** A phone or a zoomed page scrolls instead. */
const PROJECTOR = '(min-width: 50rem) and (min-height: 30rem)';

/** An attachment that shrinks the type of what is on stage until the room sees all of it. */
export function fitScreen(element: HTMLElement) {
  const page = document.documentElement;
  let frame = 0;

  function fit() {
    for (const scale of SCALES) {
      element.style.fontSize = `${scale}em`;
      if (page.scrollHeight <= page.clientHeight || !matchMedia(PROJECTOR).matches) return;
    }
  }

  // Resizing within the observer's own call would be reported as a loop.
  const observer = new ResizeObserver(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(fit);
  });
  fit();
  for (const watched of [element, document.body]) observer.observe(watched);
  return () => {
    cancelAnimationFrame(frame);
    observer.disconnect();
  };
}
