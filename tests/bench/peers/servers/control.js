/** Tells the benchmark the port. */
export function ready(httpServer) {
  const { address, port } = httpServer.address();
  if (address !== '127.0.0.1') throw new Error(`Not on loopback: ${address}`);
  console.log(`http://127.0.0.1:${port}`);
}
