// A build is for production in any mode unless it is told otherwise, and StrictMode acts only in development.
export default ({ mode }) => ({ define: { 'process.env.NODE_ENV': JSON.stringify(mode) } });
