- name: a list goes on through its pages
  via: [mock]
  canned:
    - body: &first { data: [id: a, id: b], has_more: true, first_id: a, last_id: b }
    - body: &last { data: [id: c], has_more: false, first_id: c, last_id: c }
  steps: [{ op: listModels, params: { limit: 2 }, expect: { result: [id: a, id: b, id: c] } }]
  sent: [url: /v1/models?limit=2, url: "/(?=.*limit=2).*after_id=b/"]

- name: before_id pages backwards
  via: [mock]
  canned: [body: *first, body: *last]
  steps: [{ op: listModels, params: { before_id: z }, expect: { result: [{}, {}, {}] } }]
  sent: [url: /v1/models?before_id=z, url: /v1/models?before_id=a]

- name: a page that comes again is an error
  via: [mock]
  canned: [body: *first, body: *first]
  steps: [{ op: listModels, expect: { error: { code: unexpected_response } } }]

- name: a page that has more but no cursor is an error
  via: [mock]
  canned: [body: { data: [id: a], has_more: true, first_id: null, last_id: null }]
  steps: [{ op: listModels, expect: { error: { code: unexpected_response } } }]

- name: models are listed and found
  steps:
    - op: listModels
      params: { limit: 3 }
      expect: { result: { $has: [id: claude-sonnet-5-5, id: /haiku/, id: /opus/] } }
    - { op: getModel, id: claude-sonnet-5-5, expect: { result: { id: claude-sonnet-5-5 } } }

- name: an id stays one piece of the path
  steps:
    - { op: getModel, id: a/b?c, expect: { error: { status: 404 } } }
    - { op: getModel, id: "..", expect: { error: { code: invalid_option } } }
  sent: [url: /v1/models/a%2Fb%3Fc]
