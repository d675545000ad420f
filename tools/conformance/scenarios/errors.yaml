- name: a refusal has its status, type, code and request id, and is not retried
  turns: [error: { status: 403, code: no_entry, message: Not you. }]
  steps:
    - &refused
      op: createMessage
      expect:
        error:
          {
            status: 403,
            type: permission_error,
            code: no_entry,
            message: /Not you/,
            request_id: /^req_/,
          }
    - { <<: *refused, op: streamMessage }
  sent: [{}, {}]

- name: the server judges a conversation
  steps:
    - op: createMessage
      params:
        { messages: [{ role: user, content: [{ type: tool_result, tool_use_id: toolu_01 }] }] }
      expect:
        { error: { status: 400, type: invalid_request_error, message: /messages.0.content.0/ } }

- name: an error with no code has its type as one
  via: [mock]
  canned: [{ status: 402, body: { type: error, error: { type: brand_new_error, message: No. } } }]
  steps:
    [{ op: createMessage, expect: { error: { code: brand_new_error, type: brand_new_error } } }]

- name: a proxy's page is an error under any status
  via: [mock]
  client: { max_retries: 0 }
  canned:
    - &page { headers: { content-type: text/html }, body: <h1>Sign in</h1> }
    - *page
    - { <<: *page, status: 502 }
  steps:
    - { op: createMessage, expect: { error: { code: unexpected_response, message: /Sign in/ } } }
    - { op: streamMessage, expect: { error: { code: unexpected_response } } }
    - { op: createMessage, expect: { error: { code: unexpected_response, status: 502 } } }

- name: an error under a 200 is an error
  via: [mock]
  canned: [body: { type: error, error: { type: api_error, message: No. } }]
  steps: [{ op: createMessage, expect: { error: { type: api_error } } }]

- name: so is a proxy's own error under a 200
  via: [mock]
  canned: [body: { error: Quota used up. }]
  steps: [{ op: createMessage, expect: { error: { message: /Quota used up/ } } }]

- name: a key that the server quotes is hidden
  via: [mock]
  canned:
    - status: 401
      body:
        { type: error, error: { type: authentication_error, message: Bad key sk-test-0123456789 } }
  steps: [{ op: createMessage, expect: { error: { message: /Bad key/ } } }]
