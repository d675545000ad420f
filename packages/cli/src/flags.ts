import { InvalidArgumentError } from "@commander-js/extra-typings";

export function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError("A port is a number from 0 to 65535.");
}

export function parseDay(text: string): string {
  if (new Date(text).toJSON()?.slice(0, 10) === text) return text;
  throw new InvalidArgumentError("Write the day as YYYY-MM-DD.");
}
