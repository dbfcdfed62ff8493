import { queryOf } from '../query';

function addLink(rel: string, href: string): HTMLLinkElement {
  return document.head.appendChild(Object.assign(document.createElement('link'), { rel, href }));
}

/** Made here, since a file could not hold this activity's title and options. */
function manifest(site: string, icon: string): string {
  const page = location.origin + location.pathname;
  const isGame = page.startsWith(`${site}embed/`);
  const members = {
    name: document.title,
    // Without the fragment, which may hold a save or a pupil's results.
    start_url: page + queryOf(location).replaceAll('#', '%23'),
    scope: isGame ? page : site,
    // The site's pages need the browser's Back button.
    display: isGame ? 'standalone' : 'minimal-ui',
    icons: [{ src: icon, sizes: '512x512', type: 'image/png', purpose: 'any maskable' }],
  };
  return `data:application/manifest+json,${encodeURIComponent(JSON.stringify(members))}`;
}

/** Lets the browser put this page on a home screen. */
export function describeForHomeScreen(site: string): void {
  const icon = `${site}pictures/home-screen.png`;
  addLink('apple-touch-icon', icon);
  const link = addLink('manifest', manifest(site, icon));
  // Some pages write their choices into the address, and lose the focus when the browser's menu opens.
  addEventListener('blur', () => (link.href = manifest(site, icon)));
}
