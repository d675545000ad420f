import type { ComponentChildren, VNode } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { call, connected } from "./client.ts";
import type { Page } from "./page.ts";
import { usePoll } from "./poll.ts";
import { link, useAddress } from "./router.ts";
import { session, signOut } from "./session.ts";
import { SignIn } from "./sign-in.tsx";
import { useStore } from "./store.ts";

/** A reloaded config can add or remove pages. */
const OVERVIEW_POLL_MS = 5000;

export function App({ pages }: { pages: Page[] }): VNode {
  const { key, refusal } = useStore(session);
  // Signing out unmounts the pages, and so drops all that they had loaded.
  if (refusal === undefined) return <Console pages={pages} isSignedIn={key !== undefined} />;
  return (
    <Frame>
      <SignIn refusal={refusal} />
    </Frame>
  );
}

function Frame({ bar, children }: { bar?: VNode; children: ComponentChildren }): VNode {
  return (
    <div class="frame">
      <header class="top">
        <h1>
          <span>zerolayer</span>
        </h1>
        {bar}
      </header>
      <main>{children}</main>
    </div>
  );
}

function Console({ pages, isSignedIn }: { pages: Page[]; isSignedIn: boolean }): VNode {
  const isConnected = useStore(connected);
  const { data: overview, error } = usePoll(
    (signal) => call("getOverview", {}, signal),
    [isConnected],
    OVERVIEW_POLL_MS,
  );
  const { path, query } = useAddress();
  const offered = pages.filter(({ id }) => overview?.pages.includes(id));
  const named = offered.find(({ id }) => id === path[0]);
  const page = named ?? offered[0];
  useEffect(() => {
    document.title = page ? `${page.title} · zerolayer` : "zerolayer console";
  }, [page]);

  const bar = (
    <>
      {overview && <span class="badge server">{overview.server}</span>}
      {offered.length > 1 && (
        <nav aria-label="Pages">
          {offered.map(({ id, title }) => (
            <a key={id} href={link([id])} aria-current={id === page?.id ? "page" : undefined}>
              {title}
            </a>
          ))}
        </nav>
      )}
      <span class={isConnected ? "connection ok" : "connection error"} role="status">
        {isConnected ? "Live" : "Offline"}
      </span>
      {isSignedIn && (
        <button type="button" class="button" onClick={() => signOut()}>
          Sign out
        </button>
      )}
    </>
  );
  return (
    <Frame bar={bar}>
      {!isConnected && (
        <p class="notice error lost" role="alert">
          The server does not answer, so this page may be out of date. Trying again…
        </p>
      )}
      {overview && page ? (
        <Boundary key={page.id}>
          <page.View overview={overview} path={named ? path.slice(1) : []} query={query} />
        </Boundary>
      ) : (
        isConnected && error && <p class="empty">{error.message}</p>
      )}
    </Frame>
  );
}

/** Shows an error in place of children that throw, so that the rest of the console still works. */
export function Boundary({ children }: { children: ComponentChildren }): VNode {
  const [error, reset] = useErrorBoundary((thrown) => console.error(thrown));
  if (!error) return <>{children}</>;
  return (
    <div class="empty" role="alert">
      <h2>The console could not draw this</h2>
      <p>{String(error)}</p>
      <button type="button" class="button" onClick={reset}>
        Try again
      </button>
    </div>
  );
}
