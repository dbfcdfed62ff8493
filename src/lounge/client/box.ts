const TALL_ENOUGH_EM = 34;
const NARROW_EM = 30;

/** Gives the lounge's styles the `data-shape` of the frame that it covers, `data-roomy` and `data-narrow`. */
export function watchBox(frame: HTMLElement, lounge: HTMLElement): ResizeObserver {
  // The frame's observer is the older one, so it has already given the frame its shape and font size.
  const observer = new ResizeObserver(() => {
    const { shape } = frame.dataset;
    const em = parseFloat(frame.style.fontSize);
    lounge.dataset.shape = shape;
    lounge.toggleAttribute('data-roomy', shape === 'wide' && lounge.offsetHeight >= TALL_ENOUGH_EM * em);
    lounge.toggleAttribute('data-narrow', shape === 'wide' || lounge.offsetWidth < NARROW_EM * em);
  });
  observer.observe(lounge);
  return observer;
}
