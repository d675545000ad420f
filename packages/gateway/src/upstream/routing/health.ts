import { Breaker } from "./breaker.ts";
import { Headroom } from "./headroom.ts";

/** What an upstream's answers have shown of one model, or of one other kind of request. */
export interface ServiceHealth {
  readonly breaker: Breaker;
  readonly headroom: Headroom;
}

/**
 * What one gateway process knows of an upstream. Overloads and rate limits come for one model at a
 * time, so they are kept apart, and one model's trouble moves no other's conversations.
 */
export class Health {
  /** For what all requests share: connections, and the key. */
  readonly access = new Breaker();
  /** By a model's id in the table, or a word of ours, so a caller cannot add to it. */
  readonly services = new Map<string, ServiceHealth>();

  of(service: string): ServiceHealth {
    let health = this.services.get(service);
    if (!health) {
      health = { breaker: new Breaker(), headroom: new Headroom() };
      this.services.set(service, health);
    }
    return health;
  }

  restsUntil(service: string): number {
    return Math.max(this.access.restsUntil, this.of(service).breaker.restsUntil);
  }
}
