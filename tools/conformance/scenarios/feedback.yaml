- name: an answer is scored, and scored again
  via: [gateway]
  database: true
  steps: &scoring
    - { op: createMessage, expect: {} }
    - op: createFeedback
      params: { request_id: $request_id, score: 0 }
      expect: { result: { type: feedback, request_id: /./, score: 0 } }
    - op: createFeedback
      params: { request_id: $request_id, score: 0.75 }
      expect: { result: { score: 0.75 } }
  sent: [{}, { method: POST, url: /^.v1.feedback$/, body: { score: 0 } }, {}]

- name: a key that must sign can give feedback
  via: [gateway]
  database: true
  key: { require_signature: true }
  client: { envelope: {} }
  steps: *scoring

- name: feedback needs a database
  via: [gateway]
  steps:
    - op: createFeedback
      params: { request_id: req_1, score: 1 }
      expect: { error: { status: 403, code: database_required } }
