import { ZerolayerError } from "@zerolayer/wire";

export function unusable(message: string): ZerolayerError {
  return new ZerolayerError("invalid_usage", message);
}

/** For a request that was not cancelled for any reason but its time. */
export function isTimeout({ code }: ZerolayerError): boolean {
  return ["aborted", "timeout", "idle_timeout"].includes(code);
}

/** The client's message without its advice on options, which a command's user does not have. */
export function wordsOf({ message }: ZerolayerError): string {
  return message
    .replace(/ (Check baseURL|Try again, or raise the \w+ option)[^.]*\./, "")
    .replace(/^baseURL/, "The URL");
}
