const SHOP = "Juniper Books";

export function supportPrompt(customer: string): string {
  return `You are a support agent for ${SHOP}. You are talking to ${customer}.
Use a friendly tone. Never promise a refund: offer to pass the request on.`;
}
