import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { signIn } from "./session.ts";

/** Asks for a gateway key. `refusal` says what was wrong with the last one. */
export function SignIn({ refusal }: { refusal: string }): VNode {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus(), []);
  const submit = (event: Event): void => {
    event.preventDefault();
    signIn(input.current?.value.trim() ?? "");
  };
  return (
    <div class="page">
      <form class="card stack sign-in" onSubmit={submit}>
        <h2>Sign in</h2>
        <p class="muted">
          This gateway needs a key with the scope <code>admin.read</code>. The key stays in this tab
          until you close it.
        </p>
        <label class="field">
          Key
          <input
            ref={input}
            type="password"
            autocomplete="off"
            required
            pattern="\s*[!-~]+\s*"
            title="A key has only ASCII characters, and no spaces."
          />
        </label>
        {refusal && (
          <p class="notice error" role="alert">
            {refusal}
          </p>
        )}
        <button type="submit" class="button primary">
          Sign in
        </button>
      </form>
    </div>
  );
}
