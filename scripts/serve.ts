// Serves site/ on this machine only.
import { context } from 'esbuild';

const server = await context({});
const { port } = await server.serve({
  servedir: 'site',
  host: '127.0.0.1',
  port: process.env.PORT ? Number(process.env.PORT) : undefined,
});
console.log(`Open http://127.0.0.1:${port}/`);
