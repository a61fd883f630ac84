/** How far the page is scrolled past the top of the element with this id, or past its own top. */
export type Position = [offset: number, id?: string];

/** A long reference lays out only what is near the screen, so its heights differ by visit: count from a section. */
export function currentPosition(): Position {
  const sections = [...document.querySelectorAll('main [data-section][id]')];
  const section = sections.findLast((each) => each.getBoundingClientRect().top <= innerHeight / 2);
  return section ? [Math.round(-section.getBoundingClientRect().top), section.id] : [Math.round(scrollY)];
}

/** The sections around a place take their real heights in the next few frames. Each time, before paint, scroll again. */
function holdWhileSettling(scroll: () => void): void {
  scroll();
  const observer = new ResizeObserver(scroll);
  observer.observe(document.body);
  let frames = 5;
  const count = (): unknown => (frames-- > 0 ? requestAnimationFrame(count) : observer.disconnect());
  count();
}

export function restorePosition([offset, id]: Position): void {
  const section = id ? document.getElementById(id) : null;
  if (section)
    holdWhileSettling(() => {
      // This also lays the section out, at its real height.
      section.scrollIntoView();
      scrollBy(0, offset + section.getBoundingClientRect().top);
    });
  else scrollTo(0, offset);
}
