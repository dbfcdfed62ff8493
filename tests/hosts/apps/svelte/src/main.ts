import { hydrate, mount } from 'svelte';
import App from './App.svelte';

const target = document.querySelector('#app')!;
const start = (): unknown => (target.hasChildNodes() ? hydrate : mount)(App, { target });

// A router may hydrate long after the element was defined.
if (location.search === '?late') addEventListener('fs-ready', start, { once: true });
else start();
