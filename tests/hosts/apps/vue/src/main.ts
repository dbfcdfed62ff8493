import { createApp, createSSRApp } from 'vue';
import App from './App.vue';

const target = document.querySelector('#app')!;
const start = (): unknown => (target.hasChildNodes() ? createSSRApp : createApp)(App).mount(target);

// A router may hydrate long after the element was defined.
if (location.search === '?late') addEventListener('fs-ready', start, { once: true });
else start();
