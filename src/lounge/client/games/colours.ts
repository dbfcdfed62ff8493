/** The two players' colours in the teacher's small pictures. They differ in lightness too. */
export const SEAT_COLOURS = ['#fa4b42', '#86ec6a'];
export const TABLE_COLOUR = '#16308c';
