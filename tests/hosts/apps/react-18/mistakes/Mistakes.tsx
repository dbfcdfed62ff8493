export const tags = [
  <four-strength rules="classic" no-storage class="game" />,
  <four-strength rules="diagonal" />, // wrong
  <four-strength player-1-name={1} />, // wrong
  <four-strength ref={(game) => game?.addEventListener('fs-move', ({ detail }) => detail.colum)} />, // wrong
  <four-strength ref={(game) => game?.play('4')} />, // wrong
];
