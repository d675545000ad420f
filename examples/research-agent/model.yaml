# Stands in for the model when there is none. Each turn needs the search result before it.
version: 1
rules:
  - when: { tool: search, has_result: false }
    turns:
      - tool_calls: [{ name: search, input: { query: spring } }]
  - when: { result: notes/spring-tides }
    turns:
      - tool_calls: [{ name: search, input: { query: neap } }]
  - when: { result: notes/neap-tides }
    turns:
      - >-
        At spring tides the Sun and the Moon are in line, so their tides add up [notes/spring-tides].
        At neap tides they stand at right angles, and the Sun's tide partly cancels the Moon's
        [notes/neap-tides].
