import "./profiles.css";
import type { VNode } from "preact";
import { call } from "../shell/client.ts";
import type { PageProps } from "../shell/page.ts";
import { usePoll } from "../shell/poll.ts";
import { link } from "../shell/router.ts";
import { ProfileDetail } from "./detail.tsx";
import { ProfileList } from "./list.tsx";
import { POLL_MS } from "./poll.ts";

/** Its address is `#/profiles`, or like `#/profiles/support/2?against=1`. */
export function ProfilesPage({ path: [name, version], query, overview }: PageProps): VNode {
  const { data: listing, error } = usePoll(
    (signal) => call("listProfileVersions", {}, signal),
    [],
    POLL_MS,
  );
  const profile = listing?.data.find((each) => each.name === name);
  const shown = profile?.versions.find((each) => each.version === (version ?? profile.current));
  return (
    // The key sends the scroll back to the top for another profile.
    <div key={name} class="page report profiles">
      {error && <p class="notice error">{error.message}</p>}
      {listing && name === undefined && <ProfileList profiles={listing.data} />}
      {profile && shown && (
        <ProfileDetail
          profile={profile}
          shown={shown}
          against={query.get("against")}
          overview={overview}
        />
      )}
      {listing && name !== undefined && !shown && (
        <div class="empty">
          <h2>
            There is no profile <bdi>{version ? `${name}@${version}` : name}</bdi>
          </h2>
          <a href={link(["profiles"])}>All profiles</a>
        </div>
      )}
    </div>
  );
}
