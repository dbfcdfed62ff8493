// Where pupils reach this site.

/** The folder that a typed address names, or this page's own if none is typed. Undefined if it is no web address. */
export function siteAddress(typed: string = ''): string | undefined {
  if (!typed) return new URL('.', location.href).href;
  if (/^([a-z]+:\/\/)?[^/]*\s/i.test(typed)) return undefined;
  try {
    const url = new URL(typed.includes('://') ? typed : `https://${typed}`);
    const folder = url.pathname.replace(/(embed\/)?[^/]*\.html$/, '').replace(/\/?$/, '/');
    return /^https?:$/.test(url.protocol) ? url.origin + folder : undefined;
  } catch {
    return undefined;
  }
}

export function isOnlyHere(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return protocol === 'file:' || /^(localhost|.*\.localhost|127\..*|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}
