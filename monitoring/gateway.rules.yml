# Alerts for the gateway. Each `description` also goes into docs/reference/metrics-and-alerts.md.
groups:
  - name: zerolayer
    rules:
      - record: profile_version:zerolayer_messages:rate5m
        expr: sum by (profile, version) (rate(zerolayer_requests_total{route="messages.create"}[5m]))

      # A stream that breaks has the status 200, so failures are all errors less the callers' own.
      # A 422 is the gateway's own failure, after an answer was paid for.
      # A version with none gets a 0, and one with under 15 messages in the window gets nothing.
      - record: profile_version:zerolayer_failures:ratio_rate5m
        expr: |
          sum by (profile, version) (
            rate(zerolayer_errors_total{code!="caller_left"}[5m])
            or -rate(zerolayer_requests_total{status=~"4..", status!~"422|499"}[5m])
            or 0 * profile_version:zerolayer_messages:rate5m
          ) / (profile_version:zerolayer_messages:rate5m >= 0.05)

      - record: profile_version:zerolayer_guard_stops:ratio_rate5m
        expr: |
          (
            sum by (profile, version) (rate(zerolayer_guard_hits_total{action!="redact"}[5m]))
            or 0 * profile_version:zerolayer_messages:rate5m
          ) / (profile_version:zerolayer_messages:rate5m >= 0.05)

      - record: profile_version:zerolayer_time_to_first_token_seconds:p95_5m
        expr: |
          histogram_quantile(0.95,
            sum by (profile, version, le) (rate(zerolayer_time_to_first_token_seconds_bucket[5m])))
          and profile_version:zerolayer_messages:rate5m >= 0.05

      - record: profile_version:zerolayer_context_token_ratio:mean15m
        expr: |
          sum by (profile, version) (rate(zerolayer_context_token_ratio_sum[15m]))
          / (sum by (profile, version) (rate(zerolayer_context_token_ratio_count[15m])) >= 0.05)

      - record: profile_version_side:zerolayer_rollout:info
        expr: group by (profile, version, side) (zerolayer_rollout_percent)

      - alert: ZerolayerDown
        expr: up{job="zerolayer"} == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "The gateway at {{ $labels.instance }} cannot be scraped."
          description: "A scrape fails. Check the process, and the key that Prometheus sends."

      - alert: ZerolayerFailing
        expr: profile_version:zerolayer_failures:ratio_rate5m > 0.05
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: "{{ $value | humanizePercentage }} of messages fail."
          description: "Over 5% of messages get a 5xx, a 422 or a broken stream. Look at `zerolayer_errors_total` by `code`."

      - alert: ZerolayerStoreDown
        expr: sum(rate(zerolayer_errors_total{code="store_unavailable"}[5m])) > 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: Limited and signed requests get a 503, as the store is down or refuses writes.
          description: "Requests get a 503 because of the store. Look for `store_down` in the log."

      - alert: ZerolayerUpstreamKeyRefused
        # A counter is born at 1, which `increase` does not see.
        expr: |
          sum(
            increase(zerolayer_errors_total{code="upstream_key_refused"}[5m]) > 0
            or (zerolayer_errors_total{code="upstream_key_refused"} unless zerolayer_errors_total offset 5m)
          )
        labels: { severity: critical }
        annotations:
          summary: The upstream refuses the gateway's own key.
          description: "An upstream answers 401. Check the key that its `api_key_env` names."

      - alert: ZerolayerUpstreamRateLimited
        expr: |
          sum by (upstream) (rate(zerolayer_upstream_calls_total{status="429"}[5m]))
          / (sum by (upstream) (rate(zerolayer_upstream_calls_total[5m])) >= 0.05) > 0.05
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "The upstream answers {{ $value | humanizePercentage }} of calls with a 429."
          description: "Over 5% of an upstream's attempts get a 429. Check your organization's rate limits."

      # Failover hides this from callers, until the last upstream fails too.
      - alert: ZerolayerUpstreamUnhealthy
        expr: min by (upstream) (zerolayer_upstream_healthy) == 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "The upstream {{ $labels.upstream }} keeps failing, and its traffic goes elsewhere."
          description: "An upstream keeps failing. Run `zerolayer doctor`."

      - alert: ZerolayerGuardFailing
        # A counter is born at 1, which `increase` does not see.
        expr: |
          sum by (profile, version) (
            increase(zerolayer_errors_total{code="guard_failed"}[10m]) > 0
            or (zerolayer_errors_total{code="guard_failed"} unless zerolayer_errors_total offset 10m)
          )
        labels: { severity: warning }
        annotations:
          summary: Guards stopped an answer that they could not read.
          description: "Guards stopped an answer that they could not read. Check whether the upstream sends a new kind of block."

      - alert: ZerolayerGuardsStopMany
        expr: profile_version:zerolayer_guard_stops:ratio_rate5m > 0.1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "Guards block or restart {{ $value | humanizePercentage }} of messages."
          description: "Guards block or restart over 10% of messages. Look in `zerolayer_guard_hits_total` for a pattern that is too wide."

      - alert: ZerolayerToolFailing
        expr: |
          sum by (tool) (rate(zerolayer_tool_calls_total{outcome=~"error|timeout"}[5m]))
          / (sum by (tool) (rate(zerolayer_tool_calls_total[5m])) >= 0.05) > 0.25
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $value | humanizePercentage }} of the calls of {{ $labels.tool }} fail."
          description: "Over 25% of a gateway tool's calls fail or time out. Check the tool's server."

      - alert: ZerolayerSpendLimitNear
        expr: max by (owner, name, period) (zerolayer_spend_limit_used_ratio) >= 0.8
        labels: { severity: warning }
        annotations:
          summary: "The {{ $labels.owner }} {{ $labels.name }} has spent {{ $value | humanizePercentage }} of its limit for the {{ $labels.period }}."
          description: "80% of a dollar limit is spent. Run `zerolayer usage` to see on what."

      - alert: ZerolayerModelUnpriced
        expr: sum by (model) (rate(zerolayer_unpriced_calls_total[1h])) > 0
        labels: { severity: info }
        annotations:
          summary: "The model {{ $labels.model }} has no price, so its cost is left out. Add it to `prices`."
          description: "A model with no price was used in the last hour. Add it to the config's `prices`."

      - alert: ZerolayerCanaryFailing
        expr: |
          (profile_version:zerolayer_failures:ratio_rate5m
            and on (profile, version) profile_version_side:zerolayer_rollout:info{side="canary"})
          > on (profile) group_left
          0.01 + 2 * max by (profile) (profile_version:zerolayer_failures:ratio_rate5m
            and on (profile, version) profile_version_side:zerolayer_rollout:info{side="stable"})
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: The canary fails more than twice as often as the stable version.
          description: "The canary's failure rate is over twice the stable version's, plus one percentage point. To roll back, set `percent` to 0 and reload."

      - alert: ZerolayerCanaryGuarded
        expr: |
          (profile_version:zerolayer_guard_stops:ratio_rate5m
            and on (profile, version) profile_version_side:zerolayer_rollout:info{side="canary"})
          > on (profile) group_left
          0.01 + 2 * max by (profile) (profile_version:zerolayer_guard_stops:ratio_rate5m
            and on (profile, version) profile_version_side:zerolayer_rollout:info{side="stable"})
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Guards stop the canary more than twice as often as the stable version.
          description: "The canary's rate of blocks and restarts is over twice the stable version's, plus one percentage point. To roll back, set `percent` to 0 and reload."

      - alert: ZerolayerCanarySlow
        expr: |
          (profile_version:zerolayer_time_to_first_token_seconds:p95_5m
            and on (profile, version) profile_version_side:zerolayer_rollout:info{side="canary"})
          > on (profile) group_left
          2 * max by (profile) (profile_version:zerolayer_time_to_first_token_seconds:p95_5m
            and on (profile, version) profile_version_side:zerolayer_rollout:info{side="stable"})
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: The canary's first token takes more than twice as long as the stable version's.
          description: "The canary's p95 time to first token is over twice the stable version's. To roll back, set `percent` to 0 and reload."

      - alert: ZerolayerCanaryRolledBack
        expr: max by (profile, version, measure) (zerolayer_rollout_rolled_back) > 0
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.profile }}@{{ $labels.version }} was rolled back, for being worse on {{ $labels.measure }}."
          description: "The config still names a canary that was rolled back. Run `zerolayer rollout status`."

      - alert: ZerolayerSplitUntrusted
        expr: max by (profile, version, code) (zerolayer_rollout_warning) > 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "The rollout of {{ $labels.profile }} may miss a bad canary. Run `zerolayer rollout status`."
          description: "A rollout's split cannot be trusted. `zerolayer rollout status` says why."

      - alert: ZerolayerContextRatioHigh
        expr: profile_version:zerolayer_context_token_ratio:mean15m > 0.15
        for: 30m
        labels: { severity: info }
        annotations:
          summary: "The profile's text is {{ $value | humanizePercentage }} of a message's tokens."
          description: "The profile is over 15% of the tokens, as a 15-minute mean. Short conversations alone can cause this. Try `low_context`, or a shorter profile."

      - alert: ZerolayerContextRatioLow
        # A profile that has no text has a ratio of 0 by design.
        expr: 0 < profile_version:zerolayer_context_token_ratio:mean15m < 0.03
        for: 30m
        labels: { severity: info }
        annotations:
          summary: "The profile's text is {{ $value | humanizePercentage }} of a message's tokens."
          description: "The profile has text, but is under 3% of the tokens, as a 15-minute mean. Long conversations alone can cause this. Check that the model still follows the profile."
