- name: a redirect to another origin is not followed
  via: [mock]
  canned:
    - &away { status: 307, headers: { location: $elsewhere/v1/messages } }
    - *away
    - { status: 302, headers: { location: $elsewhere/v1/models } }
  steps:
    - { op: createMessage, expect: &refused { error: { code: redirect_refused } } }
    - { op: streamMessage, expect: *refused }
    - { op: listModels, expect: *refused }

- name: a 307 within the origin is followed, with the body and the key
  canned: [{ status: 307, headers: { location: /v1/messages?moved } }]
  steps: [{ op: createMessage, expect: { result: { type: message } } }]
  sent: [{}, { url: /moved/, headers: { x-api-key: /./ }, body: { max_tokens: 256 } }]

- name: a redirect that would drop the body is not followed
  via: [mock]
  canned: [{ status: 302, headers: { location: /v1/messages } }]
  steps: [{ op: createMessage, expect: *refused }]

- name: a loop of redirects ends
  via: [mock]
  canned:
    [
      &again { status: 308, headers: { location: /v1/messages } },
      *again,
      *again,
      *again,
      *again,
      *again,
    ]
  steps: [{ op: createMessage, expect: *refused }]
