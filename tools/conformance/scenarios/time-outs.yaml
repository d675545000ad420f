- name: a late answer is a time-out
  client: { timeout_ms: 100, max_retries: 0 }
  turns: [&late { pace: { delay_ms: 20000 } }]
  steps:
    - { op: createMessage, expect: { error: { code: timeout } } }
    - { op: streamMessage, expect: { error: { code: timeout } } }

- name: a time-out is tried again
  via: [mock]
  client: { timeout_ms: 500 }
  turns: [*late, Done.]
  steps: [{ op: createMessage, expect: { result: { content: [{ text: Done. }] } } }]

- name: a body that stalls is a time-out
  via: [mock]
  client: { timeout_ms: 200, max_retries: 0 }
  turns: [faults: [stall]]
  steps: [{ op: createMessage, expect: { error: { code: timeout } } }]

- name: a stream may outlast the time-out
  via: [mock]
  client: { timeout_ms: 500, max_retries: 0 }
  turns: [{ text: a, pace: { delta_ms: 700 } }]
  steps: [{ op: streamMessage, expect: { result: { content: [{ text: a }] } } }]

- name: a call can be cancelled
  turns: [*late]
  steps: [{ op: createMessage, cancel_after_ms: 100, expect: { error: { code: aborted } } }]

- name: a stream can be cancelled
  turns: [faults: [stall]]
  steps: [{ op: streamMessage, cancel_after_ms: 150, expect: { error: { code: aborted } } }]

- name: the wait for a retry can be cancelled
  via: [mock]
  turns: [error: { status: 429, retry_after: 50 }]
  steps: [{ op: createMessage, cancel_after_ms: 150, expect: { error: { code: aborted } } }]
