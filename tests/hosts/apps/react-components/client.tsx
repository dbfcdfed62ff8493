import { createRoot, hydrateRoot } from 'react-dom/client';
import { asked, Page } from './Page';

const root = document.querySelector('#app')!;

// The test chooses the moment, which is long after the elements were defined.
Object.assign(window, {
  asked,
  hydrate: () => void hydrateRoot(root, <Page />),
  mount: () => createRoot(root).render(<Page />),
});
