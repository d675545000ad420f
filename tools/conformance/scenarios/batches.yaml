- name: a batch is made, read, listed and deleted
  turns: [Done.]
  steps:
    - &create
      op: createBatch
      params:
        requests:
          - custom_id: a
            params:
              &params {
                model: claude-sonnet-5-5,
                max_tokens: 64,
                messages: [{ role: user, content: Hi }],
              }
          - { custom_id: b, params: *params }
      expect: { result: { type: message_batch } }
    - { op: getBatch, id: $id, expect: { result: { processing_status: ended } } }
    - op: getBatchResults
      id: $id
      expect:
        result:
          $has:
            - { custom_id: a, result: { type: succeeded, message: { content: [{ text: Done. }] } } }
            - { custom_id: b }
    - { op: listBatches, expect: { result: [{ request_counts: { succeeded: 2 } }] } }
    - { op: deleteBatch, id: $id, expect: { result: { type: message_batch_deleted } } }

- name: a running batch has no results, and can be cancelled
  settings: { batches: { polls: 9 } }
  steps:
    - *create
    - { op: getBatchResults, id: $id, expect: { error: { code: batch_not_ended } } }
    - { op: cancelBatch, id: $id, expect: { result: { cancel_initiated_at: /T/ } } }

- name: results are not fetched from another origin, and too few are an error
  via: [mock]
  canned:
    - body:
        {
          id: b,
          processing_status: ended,
          results_url: $elsewhere/results,
          request_counts: { succeeded: 2 },
        }
    - headers: { content-type: application/x-jsonl }
      body: |
        {"custom_id":"a","result":{"type":"expired"}}
  steps: [{ op: getBatchResults, id: b, expect: { error: { code: incomplete_stream } } }]
  sent: [{}, url: /v1/messages/batches/b/results]
