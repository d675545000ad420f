// Behind a held key, all accounts are one to the upstream. What names its state needs a grant.

import type { KeyGrant, KeyRecord } from "@zerolayer/schema/gateway";
import { objectsIn } from "@zerolayer/wire/json";
import { forbidden } from "../../core/errors.ts";
import type { Exchange } from "../../core/exchange.ts";
import { fileIdsIn, isSet } from "../../core/fields.ts";
import { GRANTED_HEADERS } from "../../core/headers.ts";
import type { Feature } from "../../core/pipeline.ts";

const GRANTED = Object.entries(GRANTED_HEADERS);

export function refuseSharedHeaders({ request: { headers }, caller: { key } }: Exchange): void {
  if (!key) return;
  for (const [name, grant] of GRANTED) if (name in headers) need(key, grant, name);
}

/** With `filesHaveOwners`, a later step decides who may name each file. */
export function grants(filesHaveOwners: boolean): Feature {
  return ({ key }) =>
    key &&
    ((call, next) => {
      const { body } = call;
      // The SDKs show these two as fields, so an upstream may read them there.
      if (isSet(body.get("workspace_id"))) need(key, "workspace", "workspace_id");
      if (isSet(body.get("user_profile_id"))) need(key, "user_profile", "user_profile_id");
      if (isSet(body.get("container"))) need(key, "container", "container");
      for (const fallback of objectsIn(body.get("fallbacks"))) {
        if (isSet(fallback.container)) need(key, "container", "fallbacks: container");
      }
      if (!filesHaveOwners && fileIdsIn(body).length > 0) need(key, "files", "file_id");
      return next(call);
    });
}

function need({ grants }: KeyRecord, grant: KeyGrant, place: string): void {
  if (grants?.includes(grant)) return;
  const message = `${place}: This could reach another account's data at the upstream. Leave it out, or use a key with the grant \`${grant}\`.`;
  throw forbidden("missing_grant", message);
}
