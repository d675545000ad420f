version: v2
modules:
  - path: proto
lint:
  use:
    - STANDARD
  except:
    # Requests and answers are the API's own objects, which routes share.
    - RPC_REQUEST_RESPONSE_UNIQUE
    - RPC_REQUEST_STANDARD_NAME
    - RPC_RESPONSE_STANDARD_NAME
breaking:
  use:
    - FILE
