- name: a whole stream gives its events and its message
  turns:
    - &turn
      text: Grüße, 世界 👋
      tool_calls: [{ name: f, input: { a: bcdefgh } }]
  steps:
    - &stream
      op: streamMessage
      params: { tools: [{ name: f, input_schema: { type: object } }] }
      expect:
        events: { $has: [message_start, content_block_delta, message_delta, message_stop] }
        result: &whole
          stop_reason: tool_use
          content: [{ text: "Grüße, 世界 👋" }, { name: f, input: { $exactly: { a: bcdefgh } } }]
  sent: [{ body: { stream: true } }]

- name: tool input can be read at every delta
  turns: [{ tool_calls: [{ name: f, input: { a: bcdefgh, n: [12] } }], pace: { delta_size: 8 } }]
  steps:
    - <<: *stream
      expect: { inputs: { $has: [{ $exactly: { a: bc } }, { $exactly: { a: bcdefgh, n: [12] } }] } }

- name: an error event after the 200 is an error, and is not retried
  turns: [{ <<: *turn, faults: [error_event] }]
  steps:
    [
      {
        <<: *stream,
        expect: { error: { type: overloaded_error, status: 529, request_id: /^req_/ } },
      },
    ]
  sent: [{}]

- name: a close before message_stop is an error, even after message_delta
  via: [mock]
  turns: [{ <<: *turn, faults: [close] }]
  steps:
    [
      {
        <<: *stream,
        expect: { error: { code: incomplete_stream }, events: { $has: [message_delta] } },
      },
    ]

- name: a close behind the gateway is an error
  via: [gateway]
  turns: [{ <<: *turn, faults: [close] }]
  steps: [{ <<: *stream, expect: { error: {} } }]

- name: a cut socket is an error
  turns: [{ <<: *turn, faults: [cut] }]
  steps: [{ <<: *stream, expect: { error: { code: /connection_failed|upstream_failed/ } } }]
  sent: [{}]

- name: a stall is an error
  client: { idle_timeout_ms: 400 }
  turns: [{ <<: *turn, faults: [stall] }]
  steps:
    [{ <<: *stream, expect: { error: { code: idle_timeout }, events: { $has: [message_start] } } }]

- name: tool input that max_tokens cut off keeps no half value
  turns: [{ <<: *turn, faults: [truncated_tool_input] }]
  steps:
    [
      {
        <<: *stream,
        expect: { result: { stop_reason: max_tokens, content: [{}, { input: { $exactly: {} } }] } },
      },
    ]

- name: a call with no arguments has an empty input
  turns: [{ <<: *turn, faults: [empty_tool_input] }]
  steps: [{ <<: *stream, expect: { result: { content: [{}, { input: { $exactly: {} } }] } } }]

- name: a thinking block may have only its signature
  turns: [{ <<: *turn, faults: [signature_only] }]
  steps:
    [{ <<: *stream, expect: { result: { content: [{ thinking: "", signature: /./ }, {}, {}] } } }]

- name: pings are skipped
  turns: [{ <<: *turn, faults: [pings] }]
  steps: [{ <<: *stream, expect: { result: *whole, events: { $lacks: ping } } }]

- name: an unknown event is passed on
  turns: [{ <<: *turn, faults: [unknown_event] }]
  steps: [{ <<: *stream, expect: { result: *whole, events: { $has: [zerolayer_unknown] } } }]

- name: an unknown block is kept
  turns: [{ <<: *turn, faults: [unknown_block] }]
  steps:
    [{ <<: *stream, expect: { result: { content: [{}, {}, { type: zerolayer_unknown_block }] } } }]

- name: an unknown delta changes nothing
  turns: [{ <<: *turn, faults: [unknown_delta] }]
  steps: [{ <<: *stream, expect: { result: *whole } }]

- name: chunks may end inside events and characters
  turns: [{ <<: *turn, faults: [split_chunks] }]
  steps: [{ <<: *stream, expect: { result: *whole } }]

- name: lines may end in CRLF
  turns: [{ <<: *turn, faults: [crlf] }]
  steps: [{ <<: *stream, expect: { result: *whole } }]

- name: data needs no space
  turns: [{ <<: *turn, faults: [no_space] }]
  steps: [{ <<: *stream, expect: { result: *whole } }]

- name: CRLF may be split across chunks
  turns: [{ <<: *turn, faults: [crlf, split_chunks, no_space] }]
  steps: [{ <<: *stream, expect: { result: *whole } }]

- name: message_stop may come twice
  turns: [{ <<: *turn, faults: [double_stop] }]
  steps: [{ <<: *stream, expect: { result: *whole } }]

- name: an answer may have no blocks
  turns: [{ <<: *turn, faults: [no_content] }]
  steps: [{ <<: *stream, expect: { result: { content: [] } } }]

- name: a stream that stops after server_tool_use is an error
  needs: web_search
  turns:
    - content: [{ type: server_tool_use, id: srvtoolu_01, name: web_search, input: { query: x } }]
      faults: [close_after_server_tool]
  steps:
    - op: streamMessage
      params: { tools: [{ type: web_search_20250305, name: web_search }] }
      expect: { error: {}, events: { $has: [content_block_stop] } }

- name: a frame that is not JSON is an error
  via: [mock]
  canned: [{ headers: { content-type: text/event-stream }, body: "data: {oops\n\n" }]
  steps: [{ op: streamMessage, expect: { error: { code: invalid_stream } } }]

- name: a tool is not called on input that never became JSON
  via: [mock]
  canned:
    - events:
        - {
            type: message_start,
            message: { type: message, role: assistant, content: [], usage: {} },
          }
        - {
            type: content_block_start,
            index: 0,
            content_block: { type: tool_use, id: t, name: f, input: {} },
          }
        - {
            type: content_block_delta,
            index: 0,
            delta: { type: input_json_delta, partial_json: '{"a":' },
          }
        - { type: content_block_stop, index: 0 }
        - { type: message_delta, delta: { stop_reason: tool_use }, usage: { output_tokens: 1 } }
        - { type: message_stop }
  steps: [{ op: streamMessage, expect: { error: { code: invalid_tool_input } } }]
