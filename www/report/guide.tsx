// What the report says about itself.
import { Fragment, h, type VNode } from '@stencil/core';
import { LUCK_IN_WORDS } from '../shared/luck';

export function FirstSteps(): VNode {
  return (
    <div id="empty">
      <p>Nobody has handed in yet. Each pupil will get a row here.</p>
      <ol>
        <li>
          Give pupils an activity from <a href="unit.html">the unit</a> or <a href="teacher.html">your own</a>.
        </li>
        <li>
          They press <b>Hand in</b>, under the game. A shared tablet hands in all its pictures at once.
        </li>
        <li>
          Point your phone's or tablet's camera at their QR code, and open the link. Or paste the links that they send,
          below.
        </li>
        <li>Type each pupil's name once. Later hand-ins go to the same row.</li>
      </ol>
    </div>
  );
}

export function Legend(): VNode {
  return (
    <>
      <ul class="legend row">
        <li class="stuck">
          <b>Stuck</b> under half right, always needs help, or three misses in a row
        </li>
        <li class="learning">
          <b>Learning</b> in between, or too few tries to tell
        </li>
        <li class="secure">
          <b>Secure</b> at least three in four right
        </li>
      </ul>
      <p class="aside">
        “3 of 4” counts the answers given without a hint or a second try, in puzzles and in games. {LUCK_IN_WORDS}
      </p>
    </>
  );
}
