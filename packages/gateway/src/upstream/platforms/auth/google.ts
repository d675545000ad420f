import { GoogleAuth, type JWTInput } from "google-auth-library";
import { CREDENTIALS_TIMEOUT_MS, type Identity } from "./identity.ts";

/**
 * OAuth tokens for the given credentials, or else for Google's Application Default Credentials. With
 * the project known, the library does not ask the metadata server for it.
 */
export function googleIdentity(projectId: string | undefined, credentials?: JWTInput): Identity {
  return () => {
    const auth = new GoogleAuth({
      scopes: "https://www.googleapis.com/auth/cloud-platform",
      projectId,
      credentials,
      clientOptions: { transporterOptions: { timeout: CREDENTIALS_TIMEOUT_MS } },
    });
    return async ({ headers }) =>
      Object.assign(headers, Object.fromEntries(await auth.getRequestHeaders()));
  };
}
