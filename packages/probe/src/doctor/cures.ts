import { ZerolayerError } from "@zerolayer/wire";
import { wordsOf } from "../errors.ts";
import { type Finding, fail, undecided } from "./finding.ts";
import { NOT_LISTENING } from "./tls.ts";

const NEW_KEY = "Make a key with `zerolayer keys create ID`, against the gateway's own key file.";
const NAME_PROFILE = "Pass a profile that the key may use with --profile, and its --params.";
const REACH_UPSTREAM =
  "Check `upstream.url`, or that upstream's entry in `upstreams`, and the gateway's way out to there.";
const PASS_ON_V1 =
  "Give the gateway's base URL. In nginx, `location / { proxy_pass http://127.0.0.1:4000; }` passes every path on unchanged.";

export const SET_CLOCKS =
  "Synchronise both this machine's clock and the gateway's: `timedatectl set-ntp true`.";

const dropped = (header: string): string =>
  `A proxy drops ${header}. In nginx, remove \`proxy_set_header ${header} "";\` and \`proxy_pass_request_headers off;\`.`;

/** By the gateway's or the client's code, or else by the type of the upstream's error. */
const CURES = new Map(
  Object.entries({
    connection_failed: NOT_LISTENING,
    timeout: "Look for the request in the proxy's and the gateway's logs, or raise --timeout.",
    redirect_refused: "Give callers the final address. SDKs cannot follow a redirect safely.",
    foreign_host:
      "Give the gateway a key file with `zerolayer keys create ID`, or put this address in its config as `public_url`.",
    missing_key: dropped("X-Api-Key"),
    invalid_key: NEW_KEY,
    revoked_key: NEW_KEY,
    expired_key: "Run `zerolayer keys rotate ID --expires 90d`, and use the new key.",
    missing_signature: dropped("X-Request-Signature"),
    invalid_signature:
      "Use the secret that `zerolayer keys secret ID` prints, under the gateway's own master secret. If you did, a proxy changes request bodies.",
    stale_request: SET_CLOCKS,
    replayed_request: "A proxy sent the request twice. In nginx, set `proxy_next_upstream off;`.",
    store_unavailable: "Start the Redis or Valkey server that `store.url` names in the config.",
    upstream_failed: REACH_UPSTREAM,
    upstream_timeout: REACH_UPSTREAM,
    upstream_key_refused:
      "Put a working key in the variable that the upstream's `api_key_env` names, or check its platform's credentials.",
    no_upstream: "Pass --model with a model that an upstream serves.",
    model_not_allowed: "Pass --model with a model that the key may use.",
    authentication_error:
      "The upstream refuses its key. With a key file, set `upstream.api_key_env` in the config, and that variable in the gateway's environment. With none, pass the upstream's own key.",
    billing_error: "Add credit to the upstream's account.",
    not_found_error: "Pass --model with a model that the upstream has, and check `upstream.url`.",
    unknown_profile: NAME_PROFILE,
    profile_not_allowed: NAME_PROFILE,
    missing_param: NAME_PROFILE,
    consent_required: NAME_PROFILE,
  }),
);

/** By status, for a page that is not the API's. */
const PROXY_CURES: Record<number, string> = {
  400: "If the port speaks TLS, use https in the address.",
  401: "The proxy asks for a login of its own. In nginx, set `auth_basic off;` for the gateway.",
  403: "The proxy turns this machine away. In nginx, look at `allow` and `deny`.",
  413: "In nginx, set `client_max_body_size 128m;`. Its default is 1 MB.",
  500: "Read the proxy's error log. nginx must be able to write to `client_body_temp_path`.",
  502: "The proxy cannot reach the gateway. Start it, and check the address in nginx's `proxy_pass`.",
  503: "The proxy has no gateway to send to, or limits requests. In nginx, look at `limit_req`.",
  504: "The proxy gave up on the gateway. In nginx, set `proxy_read_timeout 600s;`.",
};

/** Turns the error of a request into the finding of the check that sent it. */
export function findingOf(error: unknown): Finding {
  if (!(error instanceof ZerolayerError)) throw error;
  const { code, type, status } = error;
  const message = wordsOf(error);
  if (status === 429 || status === 529) {
    return undecided(`The server is busy (${status}), so try again later: ${message}`);
  }
  if (code === "missing_scope") return undecided(`The key may not make the request: ${message}`);
  if (code === "unexpected_response") {
    // An error page's title says as much as all of it.
    const title = /<title>(.*?)<\/title>/i.exec(message)?.[1];
    const detail = title ? `Something other than the gateway answered: ${title}.` : message;
    return fail(detail, PROXY_CURES[status ?? 0] ?? PASS_ON_V1);
  }
  const cure =
    CURES.get(code) ??
    CURES.get(type) ??
    `Look for ${error.requestId ?? "the request"} in the gateway's log.`;
  return fail(`${code}: ${message}`, cure);
}

/** For an answer to `/v1/caller` that only another server would give. */
export function notTheGateway(what: string): Finding {
  return fail(`The server is not zerolayer's gateway: ${what}`, PASS_ON_V1);
}
