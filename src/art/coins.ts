/** The star and the ring, on a coin of radius 10 around the origin. They tell the players apart without colour. */
export const COIN_MARKS = {
  1: 'M0-6.4 1.8-2.7 5.9-2.2 2.9.6 3.7 4.7 0 2.7-3.7 4.7-2.9.6-5.9-2.2-1.8-2.7z',
  2: 'M0-5.8a5.2 5.2 0 1 0 .01 0zm0 2.7a2.5 2.5 0 1 1-.01 0z',
};
