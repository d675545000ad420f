export const MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct";
export const THREADS = process.env.ZEROLAYER_LOCAL_THREADS ?? "1";
export const ENV = { ZEROLAYER_LOCAL_MODEL: MODEL, ZEROLAYER_LOCAL_THREADS: THREADS };

const profile = (name, text, more = "") =>
  `---\nname: ${name}\nversion: 1\n${more}\n---\n${text}\n`;

export const PROFILES = {
  "empty.md": profile("empty", ""),
  "rule.md": profile(
    "rule",
    "{{ rule }}",
    "params: { type: object, properties: { rule: { enum: [Write French.], default: Write French. } } }",
  ),
  "guide.md": profile(
    "guide",
    `You are a travel guide.
{%- if filler %} {{ filler }}{% endif %}
{%- if language %} Always answer in {{ language }}, and never in English.{% endif %}`,
    `params:
  type: object
  properties:
    language: { enum: [French, Spanish], default: French }
    filler: { type: string, maxLength: 60, default: "This is a note." }
    unused: { type: integer, default: 3 }`,
  ),
};

export const QUESTION = "Bonjour! What should I see in Paris?";

export function post(url, fields = {}, { path = "/v1/messages", signal = undefined } = {}) {
  const messages = [{ role: "user", content: QUESTION }];
  return fetch(url + path, {
    method: "POST",
    headers: { "x-api-key": "test", "anthropic-version": "2023-06-01" },
    body: JSON.stringify({ model: "claude-sonnet-5-5", max_tokens: 12, messages, ...fields }),
    signal,
  });
}
