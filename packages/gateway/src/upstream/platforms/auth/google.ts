import { GoogleAuth, type JWTInput } from "google-auth-library";
import { CREDENTIALS_TIMEOUT_MS, type Identity } from "./identity.ts";

/**
 * OAuth tokens for the credentials that `read` gives, or else for Google's Application Default
 * Credentials. With the project known, the library does not ask the metadata server for it.
 */
export function googleIdentity(
  projectId: string | undefined,
  read: () => Promise<JWTInput | undefined>,
): Identity {
  const open = async (): Promise<GoogleAuth> =>
    new GoogleAuth({
      scopes: "https://www.googleapis.com/auth/cloud-platform",
      projectId,
      credentials: await read(),
      clientOptions: { transporterOptions: { timeout: CREDENTIALS_TIMEOUT_MS } },
    });
  return () => {
    let auth: Promise<GoogleAuth> | undefined;
    return async ({ headers }) => {
      auth ??= open();
      return Object.assign(headers, Object.fromEntries(await (await auth).getRequestHeaders()));
    };
  };
}
