import type { Texts } from '../../core/translate';
import type { PageKey } from './en';

export const es: Texts<PageKey> = {
  fullScreen: 'Pantalla completa',
  leaveFullScreen: 'Salir',
  finish: { one: 'Termina {count} partida', other: 'Termina {count} partidas' },
  win: { one: 'Gana {count} partida', other: 'Gana {count} partidas' },
  puzzles: { one: 'Resuelve {count} reto', other: 'Resuelve {count} retos' },
  lessons: { one: 'Termina {count} lección', other: 'Termina {count} lecciones' },
  progress: '{goal}: {done} de {total}',
  complete: '{goal}: ¡hecho!',
  noLms: 'No se encontró el curso. Puedes jugar, pero no se guarda nada.',
  browsing: 'Es una vista previa. No se guarda nada.',
  failing: 'Tu trabajo no llega a la escuela. Avisa a tu profe.',
  sending: 'Enviando tu trabajo…',
  notSent: 'Aún no se ha enviado. No cierres esta página.',
  damaged: 'No se pudo abrir tu trabajo anterior.',
  superseded: 'Esto está abierto en otra ventana. Juega allí o vuelve a cargar esta página.',
  handIn: 'Entregar',
  handedIn: '¡Entregado! Ya puedes cerrar esta página.',
  notHandedIn: 'No ha funcionado. Prueba otra vez.',
};
