import {
  DefaultAzureCredential,
  getBearerTokenProvider,
  type TokenCredential,
} from "@azure/identity";
import { CREDENTIALS_TIMEOUT_MS, type Identity } from "./identity.ts";

/** Microsoft Entra tokens for Foundry, from Azure's default chain. */
export const azureIdentity: Identity = () => {
  const chain = new DefaultAzureCredential();
  const limited: TokenCredential = {
    getToken: (scopes, options) =>
      chain.getToken(scopes, {
        ...options,
        abortSignal: AbortSignal.timeout(CREDENTIALS_TIMEOUT_MS),
      }),
  };
  const getToken = getBearerTokenProvider(limited, "https://ai.azure.com/.default");
  return async ({ headers }) =>
    Object.assign(headers, { authorization: `Bearer ${await getToken()}` });
};
