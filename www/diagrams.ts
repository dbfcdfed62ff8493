import type { MoveDetail } from '../src/games/four-strength/events';

const exercise = document.querySelector<HTMLElement & { position: string }>('#exercise')!;
const verdict = document.querySelector('#verdict')!;

exercise.addEventListener('fs-move', (event) => {
  const { column, status } = (event as CustomEvent<MoveDetail>).detail;
  if (status !== 'won') event.preventDefault();
  verdict.textContent = status === 'won' ? 'Yes! Four in a row.' : `Not column ${column}. Look along the bottom row.`;
});

document.querySelector('#again')!.addEventListener('click', () => {
  exercise.position = exercise.getAttribute('position')!;
  verdict.textContent = '';
});
