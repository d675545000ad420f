# promtool test rules monitoring/*.test.yml
rule_files: [gateway.rules.yml]
evaluation_interval: 1m

tests:
  - name: a gateway that stops answering
    interval: 1m
    input_series:
      - series: 'up{job="zerolayer",instance="a"}'
        values: 1 1 0+0x10
      - series: 'up{job="other",instance="b"}'
        values: 0+0x10
    alert_rule_test:
      - eval_time: 3m
        alertname: ZerolayerDown
        exp_alerts: []
      - eval_time: 5m
        alertname: ZerolayerDown
        exp_alerts:
          - exp_labels: { severity: critical, job: zerolayer, instance: a }
            exp_annotations:
              summary: "The gateway at a cannot be scraped."
              description: "A scrape fails. Check the process, and the key that Prometheus sends."

  - name: errors and broken streams count once, and callers' faults and a trickle do not
    interval: 1m
    input_series:
      - series: 'zerolayer_requests_total{profile="a",version="1",route="messages.create",status="200"}'
        values: 0+90x60
      - series: 'zerolayer_requests_total{profile="a",version="1",route="messages.create",status="529"}'
        values: 0+5x60
      - series: 'zerolayer_requests_total{profile="a",version="1",route="messages.create",status="502"}'
        values: 0+5x60
      - series: 'zerolayer_errors_total{profile="a",version="1",code="upstream_failed"}'
        values: 0+15x60
      - series: 'zerolayer_errors_total{profile="a",version="1",code="upstream_error"}'
        values: 0+5x60
      - series: 'zerolayer_errors_total{profile="c",version="1",code="upstream_error"}'
        values: 0+1x60
      - series: 'zerolayer_requests_total{profile="b",version="1",route="messages.create",status="400"}'
        values: 0+100x60
      - series: 'zerolayer_errors_total{profile="b",version="1",code="unknown_param"}'
        values: 0+100x60
      - series: 'zerolayer_requests_total{profile="c",version="1",route="messages.create",status="500"}'
        values: 0+1x60
    alert_rule_test:
      - eval_time: 15m
        alertname: ZerolayerFailing
        exp_alerts:
          - exp_labels: { severity: critical, profile: a, version: "1" }
            exp_annotations:
              summary: "20% of messages fail."
              description: "Over 5% of messages get a 5xx, a 422 or a broken stream. Look at `zerolayer_errors_total` by `code`."

  - name: a store that is down
    interval: 1m
    input_series:
      - series: 'zerolayer_errors_total{profile="a",version="1",code="store_unavailable"}'
        values: 0+0x10 0+5x10
    alert_rule_test:
      - eval_time: 10m
        alertname: ZerolayerStoreDown
        exp_alerts: []
      - eval_time: 18m
        alertname: ZerolayerStoreDown
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: "Limited and signed requests get a 503, as the store is down or refuses writes."
              description: "Requests get a 503 because of the store. Look for `store_down` in the log."

  - name: an upstream that refuses the held key, from the first time
    interval: 1m
    input_series:
      - series: 'zerolayer_errors_total{profile="",version="",code="upstream_key_refused"}'
        values: _x5 1+0x30
    alert_rule_test:
      - eval_time: 6m
        alertname: ZerolayerUpstreamKeyRefused
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: "The upstream refuses the gateway's own key."
              description: "An upstream answers 401. Check the key that its `api_key_env` names."
      - eval_time: 20m
        alertname: ZerolayerUpstreamKeyRefused
        exp_alerts: []

  - name: an upstream that keeps answering 429
    interval: 1m
    input_series:
      - series: 'zerolayer_upstream_calls_total{upstream="default",outcome="answered",status="200"}'
        values: 0+80x30
      - series: 'zerolayer_upstream_calls_total{upstream="default",outcome="refused",status="429"}'
        values: 0+0x10 20+20x20
    alert_rule_test:
      - eval_time: 12m
        alertname: ZerolayerUpstreamRateLimited
        exp_alerts: []
      - eval_time: 25m
        alertname: ZerolayerUpstreamRateLimited
        exp_alerts:
          - exp_labels: { severity: warning, upstream: default }
            exp_annotations:
              summary: "The upstream answers 20% of calls with a 429."
              description: "Over 5% of an upstream's attempts get a 429. Check your organization's rate limits."

  - name: an upstream that stays at rest
    interval: 1m
    input_series:
      - series: 'zerolayer_upstream_healthy{upstream="aws",service="access"}'
        values: 1 1 0+0x20
      - series: 'zerolayer_upstream_healthy{upstream="direct",service="access"}'
        values: 1 0 1+0x20
    alert_rule_test:
      - eval_time: 8m
        alertname: ZerolayerUpstreamUnhealthy
        exp_alerts: []
      - eval_time: 15m
        alertname: ZerolayerUpstreamUnhealthy
        exp_alerts:
          - exp_labels: { severity: warning, upstream: aws }
            exp_annotations:
              summary: "The upstream aws keeps failing, and its traffic goes elsewhere."
              description: "An upstream keeps failing. Run `zerolayer doctor`."

  - name: a guard's first failure, which then passes
    interval: 1m
    input_series:
      - series: 'zerolayer_errors_total{profile="a",version="1",code="guard_failed"}'
        values: _x5 1+0x30
    alert_rule_test:
      - eval_time: 6m
        alertname: ZerolayerGuardFailing
        exp_alerts:
          - exp_labels: { severity: warning, profile: a, version: "1" }
            exp_annotations:
              summary: "Guards stopped an answer that they could not read."
              description: "Guards stopped an answer that they could not read. Check whether the upstream sends a new kind of block."
      - eval_time: 25m
        alertname: ZerolayerGuardFailing
        exp_alerts: []

  - name: blocks count, and redactions do not
    interval: 1m
    input_series:
      - series: 'zerolayer_requests_total{profile="a",version="1",route="messages.create",status="200"}'
        values: 0+100x60
      - series: 'zerolayer_guard_hits_total{profile="a",version="1",action="block"}'
        values: 0+20x60
      - series: 'zerolayer_requests_total{profile="b",version="1",route="messages.create",status="200"}'
        values: 0+100x60
      - series: 'zerolayer_guard_hits_total{profile="b",version="1",action="redact"}'
        values: 0+300x60
    alert_rule_test:
      - eval_time: 20m
        alertname: ZerolayerGuardsStopMany
        exp_alerts:
          - exp_labels: { severity: warning, profile: a, version: "1" }
            exp_annotations:
              summary: "Guards block or restart 20% of messages."
              description: "Guards block or restart over 10% of messages. Look in `zerolayer_guard_hits_total` for a pattern that is too wide."

  - name: a tool that times out
    interval: 1m
    input_series:
      - series: 'zerolayer_tool_calls_total{tool="search",outcome="ok"}'
        values: 0+10x60
      - series: 'zerolayer_tool_calls_total{tool="search",outcome="timeout"}'
        values: 0+10x60
      - series: 'zerolayer_tool_calls_total{tool="mail",outcome="ok"}'
        values: 0+10x60
      - series: 'zerolayer_tool_calls_total{tool="mail",outcome="invalid"}'
        values: 0+10x60
    alert_rule_test:
      - eval_time: 15m
        alertname: ZerolayerToolFailing
        exp_alerts:
          - exp_labels: { severity: warning, tool: search }
            exp_annotations:
              summary: "50% of the calls of search fail."
              description: "Over 25% of a gateway tool's calls fail or time out. Check the tool's server."

  - name: a canary that is worse, beside one that is as bad as its stable version
    interval: 1m
    input_series:
      - series: 'zerolayer_rollout_percent{profile="a",version="1",side="stable"}'
        values: 90+0x60
      - series: 'zerolayer_rollout_percent{profile="a",version="2",side="canary"}'
        values: 10+0x60
      - series: 'zerolayer_requests_total{profile="a",version="1",route="messages.create",status="200"}'
        values: 0+100x60
      - series: 'zerolayer_requests_total{profile="a",version="2",route="messages.create",status="200"}'
        values: 0+100x60
      - series: 'zerolayer_errors_total{profile="a",version="2",code="invalid_output"}'
        values: 0+4x60
      - series: 'zerolayer_guard_hits_total{profile="a",version="2",action="restart"}'
        values: 0+5x60
      - series: 'zerolayer_time_to_first_token_seconds_bucket{profile="a",version="1",le="1"}'
        values: 0+100x60
      - series: 'zerolayer_time_to_first_token_seconds_bucket{profile="a",version="1",le="5"}'
        values: 0+100x60
      - series: 'zerolayer_time_to_first_token_seconds_bucket{profile="a",version="1",le="+Inf"}'
        values: 0+100x60
      - series: 'zerolayer_time_to_first_token_seconds_bucket{profile="a",version="2",le="1"}'
        values: 0+0x60
      - series: 'zerolayer_time_to_first_token_seconds_bucket{profile="a",version="2",le="5"}'
        values: 0+100x60
      - series: 'zerolayer_time_to_first_token_seconds_bucket{profile="a",version="2",le="+Inf"}'
        values: 0+100x60
      - series: 'zerolayer_rollout_percent{profile="b",version="1",side="stable"}'
        values: 90+0x60
      - series: 'zerolayer_rollout_percent{profile="b",version="2",side="canary"}'
        values: 10+0x60
      - series: 'zerolayer_requests_total{profile="b",version="1",route="messages.create",status="200"}'
        values: 0+100x60
      - series: 'zerolayer_errors_total{profile="b",version="1",code="invalid_output"}'
        values: 0+4x60
      - series: 'zerolayer_guard_hits_total{profile="b",version="1",action="restart"}'
        values: 0+5x60
      - series: 'zerolayer_time_to_first_token_seconds_bucket{profile="b",version="1",le="1"}'
        values: 0+0x60
      - series: 'zerolayer_time_to_first_token_seconds_bucket{profile="b",version="1",le="5"}'
        values: 0+100x60
      - series: 'zerolayer_time_to_first_token_seconds_bucket{profile="b",version="1",le="+Inf"}'
        values: 0+100x60
      - series: 'zerolayer_requests_total{profile="b",version="2",route="messages.create",status="200"}'
        values: 0+100x60
      - series: 'zerolayer_errors_total{profile="b",version="2",code="invalid_output"}'
        values: 0+4x60
      - series: 'zerolayer_guard_hits_total{profile="b",version="2",action="restart"}'
        values: 0+5x60
      - series: 'zerolayer_time_to_first_token_seconds_bucket{profile="b",version="2",le="1"}'
        values: 0+0x60
      - series: 'zerolayer_time_to_first_token_seconds_bucket{profile="b",version="2",le="5"}'
        values: 0+100x60
      - series: 'zerolayer_time_to_first_token_seconds_bucket{profile="b",version="2",le="+Inf"}'
        values: 0+100x60
    alert_rule_test:
      - eval_time: 20m
        alertname: ZerolayerCanaryFailing
        exp_alerts:
          - exp_labels: { severity: warning, profile: a, version: "2" }
            exp_annotations:
              summary: "The canary fails more than twice as often as the stable version."
              description: "The canary's failure rate is over twice the stable version's, plus one percentage point. To roll back, set `percent` to 0 and reload."
      - eval_time: 20m
        alertname: ZerolayerCanaryGuarded
        exp_alerts:
          - exp_labels: { severity: warning, profile: a, version: "2" }
            exp_annotations:
              summary: "Guards stop the canary more than twice as often as the stable version."
              description: "The canary's rate of blocks and restarts is over twice the stable version's, plus one percentage point. To roll back, set `percent` to 0 and reload."
      - eval_time: 20m
        alertname: ZerolayerCanarySlow
        exp_alerts:
          - exp_labels: { severity: warning, profile: a, version: "2" }
            exp_annotations:
              summary: "The canary's first token takes more than twice as long as the stable version's."
              description: "The canary's p95 time to first token is over twice the stable version's. To roll back, set `percent` to 0 and reload."

  - name: one limit passes 80% as one of two gateways sees it, and a model has no price
    interval: 1m
    input_series:
      - series: 'zerolayer_spend_limit_used_ratio{instance="a",owner="account",name="shop",period="month"}'
        values: 0.5 0.79 0.8
      - series: 'zerolayer_spend_limit_used_ratio{instance="b",owner="account",name="shop",period="month"}'
        values: 0.5 0.5 0.5
      - series: 'zerolayer_unpriced_calls_total{account="shop",model="claude-opus-9"}'
        values: 1 2 3
    alert_rule_test:
      - eval_time: 1m
        alertname: ZerolayerSpendLimitNear
      - eval_time: 2m
        alertname: ZerolayerSpendLimitNear
        exp_alerts:
          - exp_labels: { severity: warning, owner: account, name: shop, period: month }
            exp_annotations:
              summary: "The account shop has spent 80% of its limit for the month."
              description: "80% of a dollar limit is spent. Run `zerolayer usage` to see on what."
      - eval_time: 2m
        alertname: ZerolayerModelUnpriced
        exp_alerts:
          - exp_labels: { severity: info, model: claude-opus-9 }
            exp_annotations:
              summary: "The model claude-opus-9 has no price, so its cost is left out. Add it to `prices`."
              description: "A model with no price was used in the last hour. Add it to the config's `prices`."

  - name: profiles that are too long, too short, right and empty
    interval: 1m
    input_series:
      - series: 'zerolayer_context_token_ratio_sum{profile="long",version="1"}'
        values: 0+40x60
      - series: 'zerolayer_context_token_ratio_count{profile="long",version="1"}'
        values: 0+100x60
      - series: 'zerolayer_context_token_ratio_sum{profile="short",version="1"}'
        values: 0+1x60
      - series: 'zerolayer_context_token_ratio_count{profile="short",version="1"}'
        values: 0+100x60
      - series: 'zerolayer_context_token_ratio_sum{profile="right",version="1"}'
        values: 0+8x60
      - series: 'zerolayer_context_token_ratio_count{profile="right",version="1"}'
        values: 0+100x60
      - series: 'zerolayer_context_token_ratio_sum{profile="empty",version="1"}'
        values: 0+0x60
      - series: 'zerolayer_context_token_ratio_count{profile="empty",version="1"}'
        values: 0+100x60
    alert_rule_test:
      - eval_time: 50m
        alertname: ZerolayerContextRatioHigh
        exp_alerts:
          - exp_labels: { severity: info, profile: long, version: "1" }
            exp_annotations:
              summary: "The profile's text is 40% of a message's tokens."
              description: "The profile is over 15% of the tokens, as a 15-minute mean. Short conversations alone can cause this. Try `low_context`, or a shorter profile."
      - eval_time: 50m
        alertname: ZerolayerContextRatioLow
        exp_alerts:
          - exp_labels: { severity: info, profile: short, version: "1" }
            exp_annotations:
              summary: "The profile's text is 1% of a message's tokens."
              description: "The profile has text, but is under 3% of the tokens, as a 15-minute mean. Long conversations alone can cause this. Check that the model still follows the profile."

  - name: two gateways report one rollback, and a split that cannot be trusted
    interval: 1m
    input_series:
      - series: 'zerolayer_rollout_rolled_back{instance="a",profile="support",version="2",measure="errors"}'
        values: _x5 1x15
      - series: 'zerolayer_rollout_rolled_back{instance="b",profile="support",version="2",measure="errors"}'
        values: _x5 1x15
      - series: 'zerolayer_rollout_warning{instance="a",profile="triage",version="3",code="shared_identity"}'
        values: 1x20
    alert_rule_test:
      - { eval_time: 2m, alertname: ZerolayerCanaryRolledBack }
      - { eval_time: 2m, alertname: ZerolayerSplitUntrusted }
      - eval_time: 6m
        alertname: ZerolayerCanaryRolledBack
        exp_alerts:
          - exp_labels: { severity: warning, profile: support, version: "2", measure: errors }
            exp_annotations:
              summary: "support@2 was rolled back, for being worse on errors."
              description: "The config still names a canary that was rolled back. Run `zerolayer rollout status`."
      - eval_time: 15m
        alertname: ZerolayerSplitUntrusted
        exp_alerts:
          - exp_labels: { severity: warning, profile: triage, version: "3", code: shared_identity }
            exp_annotations:
              summary: "The rollout of triage may miss a bad canary. Run `zerolayer rollout status`."
              description: "A rollout's split cannot be trusted. `zerolayer rollout status` says why."
