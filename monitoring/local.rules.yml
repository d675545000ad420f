# Alerts on what profiles do. docs/guides/local-engine.md has the figures behind the thresholds.
# Each needs 30 measurements in the hour, as single ones overlap widely.
groups:
  - name: zerolayer-local
    rules:
      - alert: ZerolayerProfileMismatch
        # Profiles that have no subject are far from every request. Add your own such to the list.
        expr: |
          sum by (profile, version) (increase(zerolayer_profile_mismatch_rate_sum{
            profile!~"default|gdpr-strict|low-latency|precise-qa|batch-processing|multilingual-.*|(minor|adult)-user"
          }[1h]))
          / (sum by (profile, version) (increase(zerolayer_profile_mismatch_rate_count[1h])) >= 30)
          > 0.86
        for: 15m
        labels: { severity: info }
        annotations:
          summary: Requests seem to be about something other than their profile's subject.
          description: "The mean mismatch is above 0.86, over at least 30 samples in an hour. Check that callers name the right profile."

      - alert: ZerolayerProfileInert
        expr: |
          sum by (profile, version) (increase(zerolayer_context_weight_avg_sum[1h]))
          / (sum by (profile, version) (increase(zerolayer_context_weight_avg_count[1h])) >= 30)
          < 0.05
        for: 15m
        labels: { severity: info }
        annotations:
          summary: The profile hardly moves the local model's replies.
          description: "The mean weight is below 0.05, over at least 30 replies in an hour. Run `zerolayer profiles explain`."
