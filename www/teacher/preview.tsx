import { Component, h, Prop, State, Watch, type VNode } from '@stencil/core';

const DELAY_MS = 150;

/** A page in a frame, which follows its address once the teacher stops typing. */
@Component({ tag: 'activity-preview' })
export class ActivityPreview {
  @Prop() address!: string;
  @State() shown?: string;
  private timer?: number;

  @Watch('address', { immediate: true })
  showSoon(): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => (this.shown = this.address), DELAY_MS);
  }

  // A new frame each time, since changing a frame's address would fill the Back button's history.
  render(): VNode | undefined {
    return this.shown ? <iframe key={this.shown} src={this.shown} title="Preview" /> : undefined;
  }
}
