import { FourStrength, FourStrengthBoard, KickShot } from 'four-strength/react';
import { createRef } from 'react';

export const tags = [
  <four-strength rules="classic" no-storage noSettings className="game" key="a" onClick={(event) => event.clientX} />,
  <four-strength rules="diagonal" />, // wrong
  <four-strength player1Name={1} />, // wrong
  <four-strength player-1-name={1} />, // wrong
  <four-strength strings={{ hlep: 'Help' }} />, // wrong
  <four-strength playerName="Ada" />, // wrong
  <four-strength onfs-move={({ detail }) => detail.colum} />, // wrong
  <four-strength ref={(game) => void game?.play('4')} />, // wrong
  <four-strength ref={createRef<HTMLInputElement>()} />, // wrong
];

export const components = [
  <FourStrength player1Name="Ada" noStorage className="game" lang="de" onClick={(event) => event.clientX} />,
  <FourStrength onFsError={({ detail }) => detail.code === 'storage-full'} />,
  <FourStrength onFsError={({ detail }) => detail.code === 'storage-ful'} />, // wrong
  <FourStrength onFsMove={({ detail }) => detail.colum} />, // wrong
  <FourStrength onFsMoved={() => {}} />, // wrong
  <FourStrength rules="diagonal" />, // wrong
  <FourStrength ref={createRef<HTMLInputElement>()} />, // wrong
  <KickShot rules="classic" />, // wrong
  <FourStrengthBoard learner="ada" />, // wrong
];
