- name: a message is sent with the version, the key and the betas
  client: { betas: [context-management-2025-06-27], headers: { x-team: a } }
  turns: [Grüße 👋]
  steps:
    - op: createMessage
      expect: { result: { role: assistant, stop_reason: end_turn, content: [{ text: Grüße 👋 }] } }
  sent:
    - method: POST
      url: /v1/messages
      headers:
        anthropic-version: "2023-06-01"
        anthropic-beta: context-management-2025-06-27
        x-api-key: sk-test-0123456789
        x-team: a
      body:
        {
          $exactly:
            {
              model: claude-sonnet-5-5,
              max_tokens: 256,
              messages: [{ role: user, content: Hello }],
            },
        }

- name: tokens are counted
  steps: [{ op: countTokens, expect: { result: { input_tokens: { $above: 0 } } } }]

- name: signed thinking goes back as it came
  turns: [&thought { thinking: Hm., text: One. }, Two., *thought, Two.]
  steps:
    - &twice
      op: createMessage
      params: { thinking: { type: adaptive, display: summarized } }
      follow_up: And?
      expect: { result: { content: { $has: [{ text: Two. }] } } }
    - { <<: *twice, op: streamMessage }

- name: unknown blocks, fields and values survive a round trip
  via: [mock]
  canned:
    - body: &odd
        id: msg_1
        type: message
        role: assistant
        content: &blocks
          - &hologram { type: hologram, depth: 3, layers: [{ a: null }] }
          - &text { type: text, text: Hi., mood: { calm: true } }
        stop_reason: out_of_ideas
        usage: { input_tokens: 1, output_tokens: 1, joules: 2.5 }
        weather: fine
    - body: *odd
  steps: [{ op: createMessage, follow_up: And?, expect: { result: { $exactly: *odd } } }]
  sent: &back
    - {}
    - body:
        { messages: [{}, { $exactly: { role: assistant, content: *blocks } }, { content: And? }] }

- name: they survive a stream too
  via: [mock]
  canned:
    - events:
        - { type: message_start, message: { <<: *odd, content: [] } }
        - { type: content_block_start, index: 0, content_block: *hologram }
        - { type: content_block_stop, index: 0 }
        - { type: content_block_start, index: 1, content_block: { <<: *text, text: "" } }
        - { type: content_block_delta, index: 1, delta: { type: text_delta, text: Hi. } }
        - { type: content_block_stop, index: 1 }
        - { type: message_stop }
    - body: *odd
  steps: [{ op: streamMessage, follow_up: And?, expect: {} }]
  sent: *back
