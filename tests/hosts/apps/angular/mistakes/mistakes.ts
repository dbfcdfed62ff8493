import { Component, CUSTOM_ELEMENTS_SCHEMA } from '@angular/core';

// Angular does not check what is bound to a custom element's properties, so the first tag passes.
@Component({
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: `
    <four-strength #game [rules]="'diagonal'" [playerName]="1" (fs-move)="game.play($event.detail.column)" />
    <four-strength (fs-move)="game.play($event.detail.colum)" /><!-- wrong -->
    <four-strength (fs-ready)="game.play('4')" /><!-- wrong -->
  `,
})
export class Mistakes {}
