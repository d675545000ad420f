-- Posts the file named after `--`, and prints one line of JSON when it is done.
function init(args)
  wrk.method = "POST"
  wrk.body = io.open(args[1], "rb"):read("*a")
end

function done(summary, latency)
  local errors = summary.errors
  io.write(string.format(
    '{"requests":%d,"failures":%d,"p50":%d,"p99":%d}\n',
    summary.requests,
    errors.status + errors.connect + errors.read + errors.write,
    latency:percentile(50),
    latency:percentile(99)
  ))
end
