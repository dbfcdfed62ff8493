// The baseline: a Colyseus room that sends each message back to its sender and to one partner.
import { createServer } from 'node:http';
import { Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';

class EchoRoom extends Room {
  maxClients = 40;

  onCreate() {
    this.setPatchRate(null);
    this.onMessage('message', (client, message) => {
      for (const to of [client, this.clients[this.clients.indexOf(client) ^ 1]]) to?.send('event', message);
    });
  }
}

const http = createServer();
const server = new Server({ greet: false, transport: new WebSocketTransport({ server: http }) });
server.define('echo', EchoRoom);
await server.listen(0, '127.0.0.1');
console.log(`http://127.0.0.1:${http.address().port}`);
