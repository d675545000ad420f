/** A reload of the gateway can add a version, change one, or move a rollout. */
export const POLL_MS = 5000;
