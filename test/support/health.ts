/** One line of Settings → Server health. */
export async function healthOf(admin, name) {
  const { serverHealth } = await admin.graphql('{ serverHealth { name state detail } }');
  const { state, detail } = serverHealth.find((check) => check.name === name);
  return { state, detail };
}

export const finding = (state, words) => ({ state, detail: expect.stringContaining(words) });
