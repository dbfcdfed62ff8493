import 'four-strength';
import { Component, CUSTOM_ELEMENTS_SCHEMA, signal, viewChild, type ElementRef } from '@angular/core';
import type { FourStrengthElement } from 'four-strength';

@Component({
  selector: 'app-root',
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: `
    <input id="name" #field [value]="name()" (input)="name.set(field.value)" />
    <button id="lock" (click)="locked.set(!locked())">Lock</button>
    <button id="play" (click)="game()?.nativeElement?.play(4)">Play</button>
    <button id="toggle" (click)="shown.set(!shown())">Toggle</button>
    <output id="heard">{{ heard() }}</output>
    @if (shown()) {
      <four-strength
        #element
        class="game"
        rules="classic"
        [player1Name]="name()"
        player-2-name="Bo"
        [attr.no-settings]="locked()"
        [strings]="{ help: 'Help ' + name() }"
        (fs-move)="heard.set(heard() + $event.detail.column)"
      />
    }
  `,
})
export class App {
  readonly game = viewChild<ElementRef<FourStrengthElement>>('element');
  readonly name = signal('Ada');
  readonly locked = signal(false);
  readonly shown = signal(true);
  readonly heard = signal('');
}
