// Installing stays quick and offline-friendly; `npm test` finds or fetches a browser when it needs one.
module.exports = { skipDownload: true };
