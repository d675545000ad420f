version: 1
rules:
  - name: two orders at once
    when: { user: both my orders }
    turns:
      - error: { status: 529, retry_after: 0.01 }
      - text: Let me look.
        tool_calls:
          - { name: find_order, input: { id: A-1001 } }
          - { name: find_order, input: { id: A-1002 } }
      - Both have shipped.
