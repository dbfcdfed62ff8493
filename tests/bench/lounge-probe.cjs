// Loaded into a server under test: answers with its memory in use, after a collection.
process.on('message', () => {
  global.gc();
  process.send(process.memoryUsage());
});
