/** `--fs-motion` in milliseconds, for timers that keep step with the animations. */
export function motionMs(element: Element): number {
  const motion = getComputedStyle(element).getPropertyValue('--fs-motion') || '260ms';
  return (parseFloat(motion) || 0) * (motion.includes('ms') ? 1 : 1000);
}
