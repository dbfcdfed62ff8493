import type { SaveStorage } from 'four-strength';

async function request(key: string, options?: RequestInit): Promise<string | null> {
  // A redirect to a sign-in page must not pass for success.
  const response = await fetch(`/saves?key=${encodeURIComponent(key)}`, {
    cache: 'no-store',
    redirect: 'error',
    ...options,
  });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response.status === 204 ? null : response.text();
}

export const saveStorage: SaveStorage = {
  getItem: (key) => request(key),
  setItem: (key, body) => request(key, { method: 'PUT', body }),
};
