version: 1
tools:
  search:
    description: Searches for documents, and gives the title, source and text of the best matches.
    input_schema:
      type: object
      properties:
        query: { type: string, minLength: 1, maxLength: 200, description: A few keywords. }
      required: [query]
    http:
      method: GET
      # Change this line to use a real search endpoint.
      url: http://127.0.0.1:4020/search?q={query}
    idempotent: true
    # A long list of matches is cut to the first five.
    summarize: true
    timeout_seconds: 10
