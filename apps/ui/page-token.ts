export interface PageToken {
  token: string;
  expiresInSeconds: number;
}

const RENEW_EARLY_SECONDS = 60;

/** Gives the signed-in person's short-lived token, renewing it as needed. */
export function renewingToken(issue: () => Promise<PageToken>): () => Promise<string> {
  let current = { token: '', renewAt: 0 };
  return async () => {
    if (Date.now() < current.renewAt) return current.token;

    const { token, expiresInSeconds } = await issue();
    current = { token, renewAt: Date.now() + (expiresInSeconds - RENEW_EARLY_SECONDS) * 1000 };
    return token;
  };
}
