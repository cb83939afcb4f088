export default async function stopMongod() {
  await globalThis.testMongod.stop();
}
