const TALL_ENOUGH_EM = 34;
const NARROW_EM = 30;

/** Gives the lounge's styles the `data-shape` of the frame that it covers, `data-roomy` and `data-narrow`. */
export function watchBox(frame: HTMLElement, lounge: HTMLElement): MutationObserver {
  const follow = (): void => {
    const { shape } = frame.dataset;
    if (!shape) return;
    const em = parseFloat(frame.style.fontSize);
    lounge.dataset.shape = shape;
    lounge.toggleAttribute('data-roomy', shape === 'wide' && frame.offsetHeight >= TALL_ENOUGH_EM * em);
    lounge.toggleAttribute('data-narrow', shape === 'wide' || frame.offsetWidth < NARROW_EM * em);
  };
  // The frame's ResizeObserver writes this at every change of size. A second one could run before it.
  const observer = new MutationObserver(follow);
  observer.observe(frame, { attributeFilter: ['data-shape'] });
  follow();
  return observer;
}
